"""Draws in immediate mode: a scene states its whole picture, and only changes are sent.

Coordinates are the layout's logical pixels. Composing a pixel costs a board about 3 us for
each layer that it lies under, so the background is no layer at all, but black.
"""

from __future__ import annotations

import bitmaptools
import displayio

from bullcow import FOLDER
from bullcow.ui.paint.layers import CONTENT, INK, LAYER, NOTICE, Layers, spot_of
from bullcow.ui.paint.layout import GLYPH, LINE, Layout
from bullcow.ui.paint.theme import (
    ALERT,
    CHIPS,
    COLORS,
    DIGITS,
    FONT,
    GOLD,
    ICONS,
    KEY_NAMES,
    KEYS,
    MARKS,
    MASCOTS,
    NIGHT,
    NUMERALS,
    PANEL,
    SHEETS,
    SPACED_DIGITS,
    WHITE,
    WINE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from bullcow.ui.paint.layout import Area

    Meaning: TypeAlias = tuple[Any, ...]  # A kind of part, then its values.

_SPACE, _STAND_IN, _DELETE = 32, 63, 127  # "?" stands in for what the font lacks.
# The other sheets last one scene.
_KEPT_SHEETS = (DIGITS, SPACED_DIGITS, NUMERALS, CHIPS, ICONS, KEYS, MARKS, FONT)
_KEY_TILE = 12  # A picture of a key is one of these wide, or two if its name is a word.


def _palette(colors: tuple[int, ...], opaque: bool = False) -> displayio.Palette:
    palette = displayio.Palette(len(colors))
    for index, color in enumerate(colors):
        palette[index] = color
    if not opaque:
        palette.make_transparent(0)
    return palette


class Screen:
    def __init__(self, display: Any, caps: tuple[str, ...], touch: bool = False) -> None:
        self.display = display
        # A simulator's display, or a browser's, can put a picture into words. A board's cannot.
        listener = getattr(display, "listener", None)
        self.listeners: list[Callable[[Meaning], object]] = [listener] if listener else []
        self.notice = ""  # Shown in place of the header.
        self.stale = False  # The picture should be drawn again.
        self.fit(caps, touch)

    def fit(self, caps: tuple[str, ...], touch: bool) -> None:
        """Start with an empty picture of the display's size."""
        display = self.display
        self.caps = caps  # What the board calls A, B, Select and Start.
        self.key_names = ("^", "v", "<", ">") + caps + ("^v", "<>", "PAD")
        pictured = list(enumerate(KEY_NAMES.split(",")))
        self._keys = [bytes([t for t, its in pictured if its == name]) for name in self.key_names]
        self.layout = layout = Layout(display.width, display.height, touch)
        # There is art at two and at three halves of its size. Four is the first, doubled.
        self._halves = 3 if layout.halves == 3 else 2
        self.root = displayio.Group(
            scale=layout.halves // self._halves, x=layout.left, y=layout.top
        )
        self._layers = Layers(self.root, touch)
        self._palettes = [_palette(COLORS)] + [_palette((0, color)) for color in COLORS[1:]]
        self._palettes.append(_palette((COLORS[WINE], COLORS[WHITE]), opaque=True))
        self._box_rows: displayio.Bitmap | None = None
        self._hurried = False
        self._art = FOLDER + ("art/large.bin" if self._halves == 3 else "art/small.bin")
        self._starts: list[int] = []  # Of each sheet in that file.
        self._sheets: dict[int, tuple[Any, int, int]] = {}
        self._find_art()
        display.auto_refresh = False
        display.root_group = self.root

    def _find_art(self) -> None:
        with open(self._art, "rb") as file:
            for _ in range(SHEETS):
                self._starts.append(file.tell())
                width, height, count, bits = file.read(4)
                file.seek(file.tell() + (width * count * bits + 7) // 8 * height)
        try:
            if self._halves == 2:  # The board's own font is in flash, and so takes no heap.
                from terminalio import FONT as BUILT_IN

                self._sheets[FONT] = BUILT_IN.bitmap, GLYPH, LINE
        except ImportError:  # Some languages' builds leave it out.
            pass
        for sheet in _KEPT_SHEETS:
            self.sheet(sheet)

    def sheet(self, number: int) -> tuple[Any, int, int]:
        """A sheet's bitmap, and the size of its tiles."""
        if number not in self._sheets:
            with open(self._art, "rb") as file:
                file.seek(self._starts[number])
                width, height, count, bits = file.read(4)
                bitmap = displayio.Bitmap(width * count, height, 1 << bits)
                bitmaptools.readinto(bitmap, file, bits)
            self._sheets[number] = bitmap, width, height
        return self._sheets[number]

    def to_art(self, length: int) -> int:
        """Logical pixels as pixels of the art in use."""
        return length * self._halves >> 1

    # A picture, from start to end.

    def begin(self, hurried: bool = False) -> None:
        """A `hurried` picture answers a key."""
        self._hurried, self.stale = hurried, False
        self.say("begin")

    def show(self) -> None:
        self._layers.hide_the_rest()
        self.display.refresh()
        self._layers.drop_hidden()

    def clear(self) -> None:
        """Remove the picture, even a half-drawn one. The display keeps it until `show`."""
        self._layers.clear()
        # Asks for one whole frame: displayio would send each overlapping change separately.
        self.display.root_group = None
        self.display.root_group = self.root

    # What the picture means.

    def say(self, *meaning: object) -> None:
        """Tell what a part shows, in plain values. `bullcow_host.describe` has the kinds."""
        for listener in self.listeners:
            listener(meaning)

    def target(self, label: str, x: int, y: int, width: int, height: int, *effect: int) -> None:
        """Tell what a tap in this box does: a trigger of `ui.keys`, and its handler's arguments."""
        if self.listeners:
            self.say("target", label, x, y, width, height, effect)

    def drop_art(self) -> None:
        """At the end of a scene. Until then the heap may have no other block for a sheet."""
        for sheet in range(SHEETS):
            if sheet not in _KEPT_SHEETS:
                self._sheets.pop(sheet, None)

    # Marks.

    def tiles(self, x: int, y: int, sheet: int, tiles: bytes, ink: int = 0, scale: int = 1) -> None:
        """A row of tiles. Ink 0 is for the sheets that have colours of their own."""
        spot = spot_of(x, y, NOTICE if ink == ALERT else sheet, scale)
        entry = self._layers.reuse(spot)
        if not entry or len(entry[CONTENT]) != len(tiles):
            layer = self._new_row(x, y, sheet, len(tiles), ink, scale)
            entry = self._layers.add(spot, layer, b"", ink)
        if entry[CONTENT] != tiles or entry[INK] != ink:
            self._repaint(entry, tiles, ink, _SPACE if sheet == FONT else 0)

    def _new_row(self, x: int, y: int, sheet: int, count: int, ink: int, scale: int) -> Any:
        bitmap, width, height = self.sheet(sheet)
        layer: Any = displayio.TileGrid(
            bitmap,
            pixel_shader=self._palettes[ink],
            width=count,
            tile_width=width,
            tile_height=height,
        )
        if scale > 1:
            grid, layer = layer, displayio.Group(scale=scale)
            layer.append(grid)
        layer.x, layer.y = self.to_art(x), self.to_art(y)
        return layer

    def _repaint(self, entry: list[Any], tiles: bytes, ink: int, first: int) -> None:
        grid, before = entry[LAYER], entry[CONTENT]
        if isinstance(grid, displayio.Group):
            grid = grid[0]
        if entry[INK] != ink:
            grid.pixel_shader = self._palettes[ink]
        for index, tile in enumerate(tiles):
            if not before or before[index] != tile:  # Writing an equal tile would redraw it.
                grid[index] = (tile if first <= tile < _DELETE else _STAND_IN) - first
        entry[CONTENT], entry[INK] = tiles, ink

    def sprite(self, x: int, y: int, sheet: int, tile: int, ink: int = 0, scale: int = 1) -> None:
        self.tiles(x, y, sheet, bytes((tile,)), ink, scale)

    def mascot(self, x: int, y: int, face: int, scale: int = 1) -> None:
        """It is large and only adorns, so after a key it changes a step later than the rest."""
        spot = spot_of(x, y, MASCOTS, scale)
        entry = self._layers.reuse(spot)
        if entry and entry[CONTENT] == face:
            return
        if entry and self._hurried:
            self.stale = True
        else:
            self._layers.add(spot, self._new_row(x, y, MASCOTS + face, 1, 0, scale), face, 0)

    def text(self, x: int, y: int, text: str, ink: int = WHITE, scale: int = 1) -> None:
        glyphs = text.encode()
        if len(glyphs) != len(text):
            glyphs = bytes([min(ord(letter), _DELETE) for letter in text])
        if glyphs:
            self.tiles(x, y, FONT, glyphs, ink, scale)

    def center(self, y: int, text: str, ink: int = WHITE, scale: int = 1, x: int = 0) -> None:
        """Centred on `x`, or else on the screen."""
        self.text((x or self.layout.middle) - GLYPH * scale * len(text) // 2, y, text, ink, scale)

    def right(self, x: int, y: int, text: str, ink: int = WHITE) -> None:
        self.text(x - GLYPH * len(text), y, text, ink)

    def line(self, area: Area, y: int, text: str, ink: int = WHITE) -> None:
        """Centred text that keys change. Padded to `area`, it is one layer that is sent once."""
        columns = max(len(text), area.width // GLYPH)
        before = (columns - len(text)) // 2
        padded = " " * before + text + " " * (columns - before - len(text))
        self.center(y, padded, ink, 1, area.middle)

    def key(self, x: int, y: int, trigger: int) -> int:
        """Draw a trigger of `ui.keys` on the line at `y`, and return its right edge."""
        name, tiles = self.key_names[trigger], self._keys[trigger]
        if tiles:
            self.tiles(x, y + 1, KEYS, tiles, GOLD)
        elif len(name) == 1:
            self.box(x, y + 1, _KEY_TILE - 2, LINE - 1, GOLD)
            self.text(x + 2, y, name, NIGHT)
        else:
            self.text(x, y, name, GOLD)
        return x + self.key_width(trigger)

    def key_width(self, trigger: int) -> int:
        pictured = _KEY_TILE * len(self._keys[trigger])
        return pictured or max(_KEY_TILE, GLYPH * len(self.key_names[trigger]))

    # Boxes.

    def box(self, x: int, y: int, width: int, height: int, ink: int = PANEL) -> None:
        """A filled box, rounded unless it is thin or full width. Slate lies over a panel, and
        any other ink over both."""
        spot = spot_of(x, y, ink, 0)
        entry = self._layers.reuse(spot)
        if entry and entry[CONTENT] == (width, height):
            return
        left, top = self.to_art(x), self.to_art(y)
        across = self.to_art(x + width) - left
        down = self.to_art(y + height) - top
        # Two tiles, each one pixel high: a full row, and a row without its ends.
        rows = self._box_rows
        if rows is None or rows.width != across:  # A run of boxes of one width shares its bitmap.
            rows = self._box_rows = displayio.Bitmap(across, 2, 2)
            rows.fill(1)
            rows[0, 1] = rows[across - 1, 1] = 0
        layer = displayio.TileGrid(
            rows, pixel_shader=self._palettes[ink], height=down, tile_height=1, x=left, y=top
        )
        if 4 < width < self.layout.width and height > 4:
            layer[0] = layer[down - 1] = 1
        self._layers.add(spot, layer, (width, height), ink)

    def panel(self, area: Area, ink: int = PANEL) -> None:
        self.box(area.x, area.y, area.width, area.height, ink)
