"""The drawn handheld: where its parts lie, and how they look."""

from __future__ import annotations

from dataclasses import dataclass
from types import ModuleType

import pygame
from pygame import Color, Rect, Surface

from bullcow.ui.paint import theme
from bullcow.ui.paint.theme import (
    BROWN,
    DIM,
    GOLD,
    GREEN,
    NIGHT,
    PANEL,
    RED,
    SLATE,
    TAN,
    WHITE,
    WINE,
)
from bullcow_host.simulator.window import drawing
from bullcow_host.simulator.window.drawing import caption, disc, ink, mix, rounded
from bullcow_host.simulator.window.window_keys import CAPTIONS, POWER

BACKDROP = mix(NIGHT, PANEL, 0.45)
_ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
# The keys of a keyboard that are the game's buttons, and their widths.
_KEY_ROW = {"B": 4, "SELECT": 4, "START": 3, "LEFT": 3, "UP": 3, "DOWN": 3, "RIGHT": 3, "A": 6}
_MOST_LEDS = 5  # The chin has room for these, and no answer lights more.
_SHELL = mix(SLATE, theme.VIOLET, 0.16)
_HOLLOW = mix(SLATE, PANEL, 0.45)
_PRINT = mix(DIM, WHITE, 0.55)


@dataclass(frozen=True)
class Look:
    """All that can change in the picture."""

    pixels: bytes  # The screen, as RGB.
    brightness: float
    leds: tuple[tuple[int, ...], ...]
    pressed: frozenset[str]
    powered: bool
    message: str


class Layout:
    """Lengths are in units, each one pixel when the screen is drawn 512 pixels high."""

    def __init__(self, board: ModuleType, scale: int) -> None:
        self.screen = Rect(0, 0, board.WIDTH * scale, board.HEIGHT * scale)
        self.unit = unit = max(0.7, self.screen.height / 512)
        width = max(self.screen.width, 440 * unit) + 40 * unit
        height = max(self.screen.height, 440 * unit) + 40 * unit
        # A handheld's keys lie on wings. Any other board has a deck under its screen.
        self.winged = bool(board.KEYS)
        keyboard = board.KEYBOARD in ("built-in", "usb")
        wing, deck = (210, 0) if self.winged else (24, 120 if keyboard else 44)
        self.body = Rect(20 * unit, 62 * unit, width + 2 * wing * unit, height)
        self.body.height += round((116 + deck) * unit)
        self.bezel = Rect(self.body.left + wing * unit, self.body.top + 24 * unit, width, height)
        self.bezel.height += round(66 * unit)  # The chin holds the logo and the LEDs.
        self.screen.center = self.bezel.centerx, round(self.bezel.top + height / 2)
        self.size = self.body.right + self.body.left, round(self.body.bottom + 54 * unit)
        self.left_wing, self.right_wing = self.body.left + 105 * unit, self.body.right - 105 * unit
        self.level = self.body.centery - 30 * unit  # Of the thumbs.
        self.controls = self._on_wings(board) if self.winged else self._on_deck(keyboard)

    def _on_wings(self, board: ModuleType) -> dict[str, Rect]:
        unit, low = self.unit, self.level + 160 * self.unit
        buttons = {
            "A": self.place(self.right_wing + 42 * unit, self.level - 34 * unit, 76, 76),
            "B": self.place(self.right_wing - 42 * unit, self.level + 22 * unit, 76, 76),
            "SELECT": self.place(self.left_wing, low, 96, 34),
            "START": self.place(self.right_wing, low, 96, 34),
        }
        return {
            **{
                key: self.place(self.left_wing + 52 * unit * x, self.level + 52 * unit * y, 52, 52)
                for key, (x, y) in _ARROWS.items()
                if key in board.KEYS or board.STICK
            },
            **{key: rect for key, rect in buttons.items() if key in board.KEYS},
            POWER: self.place(self.left_wing, self.body.bottom - 66 * unit, 60, 24),
        }

    def _on_deck(self, keyboard: bool) -> dict[str, Rect]:
        unit, bezel = self.unit, self.bezel
        controls = {POWER: self.place(self.left_wing, self.body.bottom - 34 * unit, 60, 24)}
        share, x = bezel.width / sum(_KEY_ROW.values()), float(bezel.left)
        for key, width in _KEY_ROW.items() if keyboard else ():
            middle = x + share * width / 2
            controls[key] = self.place(
                middle, bezel.bottom + 48 * unit, share * width / unit - 8, 52
            )
            x += share * width
        return controls

    def place(self, x: float, y: float, width: float, height: float) -> Rect:
        """A rectangle with its centre in pixels and its size in units."""
        rect = Rect(0, 0, round(width * self.unit), round(height * self.unit))
        rect.center = round(x), round(y)
        return rect

    def control_at(self, point: tuple[int, int]) -> str:
        """The control under a point, or ""."""
        return next((key for key, rect in self.controls.items() if rect.collidepoint(point)), "")


def largest_scale(board: ModuleType, room: tuple[float, float]) -> int:
    scale = 1
    while all(need <= has for need, has in zip(Layout(board, scale + 1).size, room, strict=True)):
        scale += 1
    return scale


def draw_screen(surface: Surface, board: ModuleType, look: Look, place: Rect) -> None:
    pixels = pygame.image.frombytes(look.pixels, (board.WIDTH, board.HEIGHT), "RGB")
    # A backlight's duty is linear in light, and a monitor's values are not.
    level = round(255 * look.brightness ** (1 / 2.2))
    pixels.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(pygame.transform.scale(pixels, place.size), place)


class Case:
    def __init__(self, board: ModuleType, scale: int) -> None:
        self.layout = Layout(board, scale)
        self._board = board
        self._unit = self.layout.unit
        self._shell = Surface(self.layout.size)
        self._shell.fill(BACKDROP)
        self._draw_horns(self._shell)
        self._draw_body(self._shell)
        self._draw_print(self._shell)

    def picture(self, look: Look) -> Surface:
        surface = self._shell.copy()
        self._draw_leds(surface, look)
        draw_screen(surface, self._board, look, self.layout.screen)
        if self.layout.winged:
            self._draw_pad(surface, look)
            self._draw_buttons(surface, look)
        else:
            self._draw_key_row(surface, look)
        self._draw_switch(surface, look)
        centre = self.layout.body.centerx, self.layout.body.bottom + 33 * self._unit
        hint = "Use the keys, type a code, or click the screen. F11 fills the desktop"
        if "A" not in self.layout.controls:
            hint = "Click the screen to tap it. F11 fills the desktop"
        color = ink(GOLD if look.message else DIM)
        caption(surface, color, centre, look.message or hint, 24 * self._unit)
        return surface

    def _draw_horns(self, surface: Surface) -> None:
        unit, top = self._unit, self.layout.body.top
        for root, out in (self.layout.left_wing, -unit), (self.layout.right_wing, unit):
            tip = root + 66 * out, top - 54 * unit
            outer = drawing.curve(
                (root + 22 * out, top + 9), (root + 68 * out, top - 8 * unit), tip
            )
            for reach, drop, color in (-78, 22, ink(TAN)), (-10, 12, mix(TAN, BROWN, 0.4)):
                pull = root + (reach / 2 + 50) * out, top - drop * unit
                inner = drawing.curve(tip, pull, (root + reach * out, top + 9))
                drawing.polygon(surface, color, outer + inner)

    def _draw_body(self, surface: Surface) -> None:
        layout, unit = self.layout, self._unit
        body, corner = layout.body, (84 if layout.winged else 44) * unit
        rounded(surface, ink(NIGHT), body.move(0, 14 * unit), corner)
        rounded(surface, _HOLLOW, body.move(0, 8 * unit), corner)
        rounded(surface, _SHELL.lerp(ink(WHITE), 0.22), body, corner)
        face = Rect(body.left, body.top + 3 * unit, body.width, body.height - 2 * unit)
        rounded(surface, _SHELL, face, corner)
        rounded(surface, _SHELL.lerp(ink(WHITE), 0.16), layout.bezel.move(0, 2 * unit), 24 * unit)
        rounded(surface, ink(NIGHT).lerp("black", 0.5), layout.bezel, 24 * unit)
        pygame.draw.rect(surface, ink(PANEL), layout.screen.inflate(2, 2))
        low = body.bottom - (56 if layout.winged else 34) * unit
        board = self._board
        for row in (
            (-1, 0, 1) if board.SPEAKER_DAC or board.SPEAKER_PWM or board.SPEAKER_I2S else ()
        ):
            for column in range(6 - abs(row)):
                x = layout.right_wing + (column - (5 - abs(row)) / 2) * 15 * unit
                disc(surface, ink(PANEL), (x, low - 13 * row * unit), 4 * unit)

    def _draw_print(self, surface: Surface) -> None:
        layout, unit = self.layout, self._unit
        chin = layout.bezel.bottom - 42 * unit
        zoom = max(1, round(2 * unit - 0.2))
        x = (
            layout.bezel.left + 24 * unit + 44 * zoom
            if self._board.PIXELS
            else layout.bezel.centerx
        )
        drawing.sticker(surface, drawing.art(theme.LOGO, 0), (x, chin), zoom)
        if layout.winged:
            self._draw_wings(surface)
        else:
            switch = layout.controls[POWER]
            beside = switch.right + 56 * unit, switch.centery
            caption(surface, _PRINT, beside, CAPTIONS[POWER], 22 * unit)

    def _draw_wings(self, surface: Surface) -> None:
        layout, unit = self.layout, self._unit
        for x, face in (layout.left_wing, theme.BULL_FACE), (layout.right_wing, theme.COW_FACE):
            mascot = drawing.art(theme.MASCOTS + face + theme.HAPPY, 0)
            drawing.sticker(surface, mascot, (x, layout.body.top + 88 * unit), 3 * unit)
        if "UP" in layout.controls:
            disc(surface, _HOLLOW, (layout.left_wing, layout.level + 2 * unit), 92 * unit)
            under = layout.left_wing, layout.level + 110 * unit
            caption(surface, _PRINT, under, "Arrows", 22 * unit)
        for key, rect in layout.controls.items():
            if key in CAPTIONS:
                under = rect.centerx, rect.bottom + 22 * unit
                caption(surface, _PRINT, under, CAPTIONS[key], 22 * unit)
            if key in CAPTIONS and key != POWER:
                rounded(surface, _HOLLOW, rect.inflate(12 * unit, 14 * unit).move(0, 2 * unit))

    def _draw_leds(self, surface: Surface, look: Look) -> None:
        bezel, unit = self.layout.bezel, self._unit
        count = min(self._board.PIXELS, _MOST_LEDS)
        for index in range(count):
            centre = bezel.right - (40 * (count - index) + 4) * unit, bezel.bottom - 42 * unit
            disc(surface, ink(SLATE), centre, 11 * unit)
            disc(surface, ink(PANEL), centre, 9 * unit)
            led = look.leds[index] if index < len(look.leds) else (0, 0, 0)
            if peak := max(led):
                # A NeoPixel is plain to see at a few parts in 255.
                hue = Color(*[round(255 * (part / peak) ** 0.8) for part in led])
                color = Color("black").lerp(hue, min(1, (peak / 64) ** 0.2))
                drawing.glow(surface, color, centre, 38 * unit)
                disc(surface, color, centre, 9 * unit)
                disc(surface, color.lerp("white", 0.65), centre, 4 * unit)

    def _draw_pad(self, surface: Surface, look: Look) -> None:
        layout, unit = self.layout, self._unit
        hub = layout.place(layout.left_wing, layout.level, 52, 52)
        arms = {key: layout.controls[key].union(hub) for key in _ARROWS if key in layout.controls}
        for arm in arms.values():
            rounded(surface, ink(DIM), arm.move(0, 5 * unit), 10 * unit)
        for key in sorted(arms, key=lambda key: key not in look.pressed):
            down = key in look.pressed
            sink = 4 * unit * down
            rounded(surface, ink(GOLD if down else WHITE), arms[key].move(0, sink), 10 * unit)
            self._draw_arrow(surface, key, layout.controls[key].move(0, sink))
        if arms:
            disc(surface, mix(WHITE, DIM, 0.25), hub.center, 13 * unit)

    def _draw_arrow(self, surface: Surface, key: str, rect: Rect) -> None:
        point = pygame.Vector2(_ARROWS[key]) * 11 * self._unit
        corners = [rect.center + point.rotate(angle) for angle in (0, 120, 240)]
        drawing.polygon(surface, ink(SLATE), [(corner.x, corner.y) for corner in corners])

    def _draw_key_row(self, surface: Surface, look: Look) -> None:
        unit = self._unit
        for key in _KEY_ROW.keys() & self.layout.controls:
            rect, down = self.layout.controls[key], key in look.pressed
            rounded(surface, ink(DIM), rect.move(0, 5 * unit), 10 * unit)
            rect = rect.move(0, 4 * unit * down)
            rounded(surface, ink(GOLD if down else WHITE), rect, 10 * unit)
            if key in _ARROWS:
                self._draw_arrow(surface, key, rect)
            else:
                caption(surface, ink(SLATE), rect.center, CAPTIONS[key], 28 * unit)

    def _draw_buttons(self, surface: Surface, look: Look) -> None:
        unit = self._unit
        a, b, select, start = self._board.KEY_CAPS
        for key, cap, face, side, letters, size in (
            ("A", a, RED, WINE, WHITE, 48),
            ("B", b, TAN, BROWN, NIGHT, 48),
            ("SELECT", select, WHITE, DIM, SLATE, 24),
            ("START", start, WHITE, DIM, SLATE, 24),
        ):
            if key not in self.layout.controls:
                continue
            rect, size = self.layout.controls[key], size if len(cap) < 3 else 24
            rounded(surface, ink(side), rect.move(0, 5 * unit))
            if key in look.pressed:
                rect, face, letters = rect.move(0, 4 * unit), GOLD, NIGHT
            rounded(surface, ink(face), rect)
            caption(surface, ink(letters), rect.move(0, size * unit / 20).center, cap, size * unit)

    def _draw_switch(self, surface: Surface, look: Look) -> None:
        slot = self.layout.controls[POWER]
        rounded(surface, mix(GREEN, PANEL, 0.3) if look.powered else ink(NIGHT), slot)
        x = slot.right - slot.height / 2 if look.powered else slot.left + slot.height / 2
        disc(surface, ink(WHITE), (x, slot.centery), slot.height / 2 + 2 * self._unit)
