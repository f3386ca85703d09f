"""Draws in immediate mode: a scene states its whole picture, and only changes are sent.

Coordinates are logical pixels, 160 across and 120 to 160 down. A 240-pixel display gets
art that is half as large again, and wider ones are scaled by whole steps.
"""

from __future__ import annotations

import bitmaptools
import displayio

from bullcow.ui.layers import Layers
from bullcow.ui.theme import COLORS, DIM, FONT, GOLD, NIGHT, PANEL, WHITE, WINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ART = __file__[: __file__.rindex("ui")] + "art/"


def _palette(colors: tuple[int, ...]) -> displayio.Palette:
    palette = displayio.Palette(len(colors))
    for index, color in enumerate(colors):
        palette[index] = color
    palette.make_transparent(0)
    return palette


class Screen:
    def __init__(self, display: Any, caps: tuple[str, str]) -> None:
        self.display = display
        self.notice = ""  # Shown in place of the header.
        self._label: Any = None
        self._caps = {b"SEL": caps[0].encode(), b"START": caps[1].encode()}
        self._halves = halves = 3 if 240 <= display.width < 320 else 2
        self.root = root = displayio.Group(scale=display.width // (80 * halves))
        root.x = (display.width - 80 * halves * root.scale) // 2
        self.height: int = min(160, display.height * 2 // (halves * root.scale))
        self.top = (self.height - 120) // 2  # Centres a layout made for the lowest screen.
        self.rows = (self.height - 43) // 11  # Of history, above an entry row.
        self._palettes = [_palette(COLORS)] + [_palette((0, color)) for color in COLORS[1:]]
        self._layers = Layers(root)
        self._title = ""
        self._pairs = b""
        self._rows: displayio.Bitmap | None = None
        self._sheets: list[tuple[Any, int, int]] = []
        self._load_art()
        self.box(0, 0, 160, self.height, NIGHT)
        display.auto_refresh = False
        display.root_group = root

    def use_label(self, label_class: Any) -> None:
        """Titles are shown by a label, whose library loads after the first picture."""
        x, y = self._halves >> 1, 3 * self._halves
        self._label = label_class(self.font, color=COLORS[WHITE], x=x, y=y)
        self.root.append(self._label)

    def _load_art(self) -> None:
        self.font: Any = None
        try:
            if self._halves == 2:
                from terminalio import FONT as BUILT_IN

                self.font = BUILT_IN
        except ImportError:  # Some languages' builds leave it out.
            pass
        with open(_ART + ("large.bin" if self._halves == 3 else "small.bin"), "rb") as file:
            for _ in range(FONT if self.font else FONT + 1):
                width, height, count, bits = file.read(4)
                bitmap = displayio.Bitmap(width * count, height, 1 << bits)
                bitmaptools.readinto(bitmap, file, bits)
                self._sheets.append((bitmap, width, height))
        if self.font:
            self._sheets.append((self.font.bitmap, 6, 12))
        else:
            from bullcow.ui.font import Font

            self.font = Font(*self._sheets[FONT])

    def _paint(self, key: int, tiles: bytes) -> None:
        sheet, scale = key >> 3 & 7, key & 7
        grid = self._layers.current()
        if grid is not None and scale > 1:
            grid = grid[0]
        if grid is None or grid.width != len(tiles):
            bitmap, width, height = self._sheets[sheet]
            left, top = (key >> 18) * self._halves >> 1, (key >> 10 & 255) * self._halves >> 1
            layer: Any
            layer = grid = displayio.TileGrid(
                bitmap,
                pixel_shader=self._palettes[key >> 6 & 15],
                width=len(tiles),
                tile_width=width,
                tile_height=height,
                x=left * (scale == 1),
                y=top * (scale == 1),
            )
            if scale > 1:
                layer = displayio.Group(scale=scale, x=left, y=top)
                layer.append(grid)
            self._layers.put(layer)
        first = 32 if sheet == FONT else 0
        for index in range(len(tiles)):
            grid[index] = tiles[index] - first

    # These three are most of a redraw. They reuse `x` for the key, because a function with
    # one more local has its frame put on the heap.

    def tiles(self, x: int, y: int, sheet: int, tiles: bytes, ink: int = 0, scale: int = 1) -> None:
        """A row of tiles. Ink 0 is for the sheets that have colours of their own."""
        x = x << 18 | y << 10 | ink << 6 | sheet << 3 | scale
        if self._layers.changed(x, tiles):
            self._paint(x, tiles)

    def sprite(self, x: int, y: int, sheet: int, tile: int, ink: int = 0, scale: int = 1) -> None:
        x = x << 18 | y << 10 | ink << 6 | sheet << 3 | scale
        if self._layers.changed(x, tile):
            self._paint(x, bytes((tile,)))

    def text(self, x: int, y: int, text: str, ink: int = WHITE, scale: int = 1) -> None:
        x = x << 18 | y << 10 | ink << 6 | FONT << 3 | scale
        if text and self._layers.changed(x, text):
            self._paint(x, text.encode())

    def center(self, y: int, text: str, ink: int = WHITE, scale: int = 1, x: int = 80) -> None:
        self.text(x - 3 * scale * len(text), y, text, ink, scale)

    def right(self, x: int, y: int, text: str, ink: int = WHITE) -> None:
        self.text(x - 6 * len(text), y, text, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: int = PANEL) -> None:
        """A filled box, rounded unless it is thin or full width. Dark inks lie lowest."""
        if not self._layers.changed(x << 18 | y << 10 | ink << 6, width << 8 | height):
            return
        left, top = x * self._halves >> 1, y * self._halves >> 1
        across = ((x + width) * self._halves >> 1) - left
        down = ((y + height) * self._halves >> 1) - top
        # Two tiles, each one pixel high: a full row, and a row without its ends.
        rows = self._rows
        if rows is None or rows.width != across:  # A run of boxes of one width shares its bitmap.
            rows = self._rows = displayio.Bitmap(across, 2, 2)
            rows.fill(1)
            rows[0, 1] = rows[across - 1, 1] = 0
        layer = displayio.TileGrid(
            rows, pixel_shader=self._palettes[ink], height=down, tile_height=1, x=left, y=top
        )
        if 4 < width < 160 and height > 4:
            layer[0] = layer[down - 1] = 1
        self._layers.put(layer)

    def header(self, title: str, status: str = "", live: bool = False, y: int = 0) -> None:
        """A label is slow to change, so a `live` title, which changes in play, is plain text."""
        self.box(0, y, 160, 12, WINE if self.notice else PANEL)
        self._title = "" if live else title
        if self.notice or live:
            self.text(1, y, self.notice or title)
        if not self.notice:
            self.right(158, y, status, DIM)

    def keys(self, pairs: bytes) -> None:
        """The bottom line: words that are in turn a key and what it does. `_` is a space."""
        if pairs != self._pairs:
            self._pairs = pairs
            self._words = [
                self._caps.get(word) or word.replace(b"_", b" ") for word in pairs.split()
            ]
        x = 80 - 3 * len(b" ".join(self._words))
        y = self.height - 12
        self.box(0, y, 160, 12)
        ink = GOLD
        for word in self._words:
            self.tiles(x, y, FONT, word, ink)
            x += 6 * len(word) + 6
            ink = GOLD + DIM - ink

    def clear(self) -> None:
        """Remove the picture, even a half-drawn one. The display keeps it until `show`."""
        self.sweep()
        self.sweep()
        # Asks for one whole frame: displayio would send each overlapping change separately.
        self.display.root_group = None
        self.display.root_group = self.root

    def sweep(self) -> None:
        """Remove whatever was not drawn since the last sweep."""
        self._layers.sweep()
        if self._label is not None:
            self._label.text = self._title
            if self._label.hidden != bool(self.notice):
                self._label.hidden = bool(self.notice)
        self._title = ""

    def show(self) -> None:
        self.sweep()
        self.display.refresh()
