"""The simulator's window: passes input to a handheld, runs it at real time and shows it."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

import pygame

from bullcow.ui.paint import theme
from bullcow_host.errors import CommandError
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.window import drawing, window_keys
from bullcow_host.simulator.window.audio import Speaker
from bullcow_host.simulator.window.case import BACKDROP, Case, Look, draw_screen, largest_scale
from bullcow_host.simulator.window.window_keys import POWER

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")  # What SDL falls back on with no display.
_NO_WINDOW = "Run it on a desktop, or with no window: bullcow play --script FILE"
_LARGEST_FIRST_SIZE = (1400, 1000)
_POLL_S = 0.025  # The longest that input waits.
_CATCH_UP_S = 0.02  # Making up more lost time than this would skip notes.
_MESSAGE_S = 8
_UNTIL_LIFTED_MS = 60_000
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


@contextmanager
def _hushed() -> Iterator[None]:
    """Hide what C libraries such as ALSA print while SDL tries one driver after another."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@contextmanager
def desktop() -> Iterator[None]:
    """Start pygame on a display that somebody can see."""
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "system")  # Or Windows blurs the pixels.
    try:
        try:
            with _hushed():
                pygame.display.init()
        except pygame.error as error:
            raise CommandError(f"cannot open a window: {error}.\n{_NO_WINDOW}") from None
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
            raise CommandError(f"there is no display to open a window on.\n{_NO_WINDOW}")
        pygame.font.init()
        yield
    finally:
        pygame.quit()


class Window:
    def __init__(self, handheld: Handheld, scale: int | None = None) -> None:
        self.open = True
        self.redraws = 0
        self._handheld = handheld
        self._board = board = handheld.board
        self._holding: dict[Hashable, str] = {}  # Two sources may hold one key.
        self._powered = True
        self._due = time.monotonic()
        self._message, self._message_ends = "", 0.0
        self._notice = ""
        self._look: Look | None = None
        self._pixels, self._refreshes = b"", -1
        self._console = 0
        self._windowed: tuple[int, int] | None = (
            None  # Its size, while the screen fills the desktop.
        )
        if scale is None:
            sizes = zip(pygame.display.get_desktop_sizes()[0], _LARGEST_FIRST_SIZE, strict=True)
            width, height = (min(0.9 * size, most) for size, most in sizes)
            scale = largest_scale(board, (width, height))
        self._scale = scale
        self.case = Case(board, scale)
        pygame.display.set_caption(f"bullcow - {board.NAME}")
        pygame.display.set_icon(drawing.art(theme.MASCOTS + theme.BULL_FACE, 0))
        try:
            with _hushed():
                pygame.display.set_mode(self.case.layout.size, pygame.RESIZABLE)
                self._speaker = Speaker()
                self._gamepads = window_keys.Gamepads()
        except pygame.error as error:
            raise CommandError(f"cannot open a window: {error}.\n{_NO_WINDOW}") from None
        pygame.key.stop_text_input()  # Or holding a letter opens macOS's accent menu.

    def run(self) -> None:
        while self.open:
            self.turn()
            # pygame's own wait for an event polls a thousand times a second.
            pause = self._due - time.monotonic() if self._powered else _POLL_S
            time.sleep(max(0, min(pause, _POLL_S)))
        self._speaker.play(None)
        self._release_all()
        if self._powered:
            self._handheld.settle()  # The firmware saves small changes a few seconds late.

    def turn(self) -> None:
        """Take the waiting input, run the firmware if it is due, and show what changed."""
        for event in pygame.event.get():
            self._handle(event)
        now = time.monotonic()
        if self._powered and now >= self._due:
            self._due = max(self._due, now - _CATCH_UP_S) + self._handheld.step() / 1000
        if self._handheld.notice != self._notice:
            self._notice = self._handheld.notice
            self._say(self._notice)
            print(f"bullcow: {self._notice}", file=sys.stderr)
        if now > self._message_ends:
            self._message = ""
        self._echo_console()
        self._draw()
        self._speaker.play(self._handheld.tone if self._powered else None)

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.open = False
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._hold(event.key, "")
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(*event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._handheld.circuit.touch.lift()
                self._hold("mouse", "")
            case pygame.WINDOWFOCUSLOST:
                self._release_all()
            case pygame.WINDOWSIZECHANGED:
                self._resize((event.x, event.y))
            case pygame.WINDOWEXPOSED:
                self._look = None
            case _:
                for source, key in self._gamepads.changes(event):
                    self._hold(source, key)

    def _key_down(self, event: pygame.event.Event) -> None:
        if event.mod & _SHORTCUT:  # Alt+Tab is not SELECT.
            if event.key in (pygame.K_q, pygame.K_w):
                self.open = False
        elif event.key == pygame.K_F11:
            self._fill_desktop()
        elif not (typed := window_keys.typed(event)):
            self._hold(event.key, window_keys.KEYBOARD.get(event.key, ""))
        elif self._powered:
            self._release_all()
            self._handheld.send(typed)
            self._step()

    def _click(self, x: int, y: int) -> None:
        screen, case, board = self.screen(), self._place(), self._board
        if screen.collidepoint(x, y) and self._powered:
            across = (x - screen.left) * board.WIDTH // screen.width
            down = (y - screen.top) * board.HEIGHT // screen.height
            self._handheld.touch(across, down, _UNTIL_LIFTED_MS)
            self._step()
        elif not self._windowed:
            self._hold("mouse", self.case.layout.control_at((x - case.left, y - case.top)))

    def _fill_desktop(self) -> None:
        """With the screen alone; or else go back to the window."""
        size, self._look = self._windowed, None
        self._windowed = None if size else pygame.display.get_window_size()
        pygame.display.set_mode(size or (0, 0), pygame.RESIZABLE if size else pygame.FULLSCREEN)
        self._resize(pygame.display.get_window_size())

    def _step(self) -> None:
        """Let the firmware look at once: a stick has no queue, and typing has one of its own."""
        self._due = time.monotonic() + self._handheld.step() / 1000

    def _hold(self, source: Hashable, key: str) -> None:
        """Record that `source` now holds `key`, or nothing for ""."""
        before = set(self._holding.values())
        self._holding.pop(source, None)
        if key:
            self._holding[source] = key
        after = set(self._holding.values())
        for released in before - after - {POWER}:
            self._handheld.up(released)
        if key == POWER and key not in before:
            self._switch()
        elif key and key not in before and self._powered:
            self._handheld.down(key)
        if before != after and self._powered:
            self._step()

    def _release_all(self) -> None:
        for source in list(self._holding):
            self._hold(source, "")

    def _switch(self) -> None:
        """While off, the firmware is frozen where it stood. It never learns of the cut."""
        self._powered = not self._powered
        self._message = ""
        if self._powered:
            self._handheld.power()
            self._refreshes = -1

    def _say(self, message: str) -> None:
        self._message, self._message_ends = message, time.monotonic() + _MESSAGE_S

    def _echo_console(self) -> None:
        """The terminal stands in for the serial console, where tracebacks appear."""
        console = self._handheld.console
        if len(console) != self._console:
            print(console[self._console :], end="", file=sys.stderr, flush=True)
            self._console = len(console)

    def _resize(self, size: tuple[int, int]) -> None:
        self._look = None
        scale = largest_scale(self._board, size)
        if scale != self._scale:
            self._scale, self.case = scale, Case(self._board, scale)

    def _place(self) -> pygame.Rect:
        """Where the handheld lies in the window."""
        rect = pygame.Rect((0, 0), self.case.layout.size)
        rect.center = pygame.Rect((0, 0), pygame.display.get_window_size()).center
        return rect

    def screen(self) -> pygame.Rect:
        """Where the handheld's screen lies in the window."""
        if not self._windowed:
            return self.case.layout.screen.move(self._place().topleft)
        return self.case.layout.screen.fit((0, 0), pygame.display.get_window_size())

    def _draw(self) -> None:
        handheld = self._handheld
        if handheld.refreshes != self._refreshes:
            self._pixels, self._refreshes = handheld.frame().tobytes(), handheld.refreshes
        look = Look(
            self._pixels,
            handheld.brightness if self._powered else 0,
            tuple(map(tuple, handheld.leds)) if self._powered else (),
            frozenset(self._holding.values()),
            self._powered,
            self._message if self._powered else "The power is off. Press F5 or click the switch.",
        )
        surface = pygame.display.get_surface()
        if surface and look != self._look:
            self._look = look
            self.redraws += 1
            if self._windowed:
                surface.fill("black")
                draw_screen(surface, self._board, look, self.screen())
            else:
                surface.fill(BACKDROP)
                surface.blit(self.case.picture(look), self._place())
            pygame.display.flip()
