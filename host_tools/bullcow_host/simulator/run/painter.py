"""Turns layers into pixels with Blinka's displayio, redrawing only what changed."""

from __future__ import annotations

import struct
import sys
from difflib import SequenceMatcher
from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any

from PIL import Image

from bullcow_host.simulator.board.layers import Layer, Picture, Sheet

_HARDWARE = ("board", "busio", "digitalio", "microcontroller")


class _Unwired(ModuleType):
    """Stands for each hardware module. The drawing code names their classes in annotations only."""

    Pin = SPI = I2C = DigitalInOut = object


def _blinka(name: str) -> Any:
    """Import Blinka's drawing code without its hardware, which would probe this computer's pins.

    Its private parts have no stubs, hence Any.
    """
    real = {module: sys.modules.get(module) for module in _HARDWARE}
    sys.modules.update(dict.fromkeys(_HARDWARE, _Unwired("unwired")))
    try:
        return import_module(name)
    finally:
        for module, original in real.items():
            del sys.modules[module]
            if original:
                sys.modules[module] = original


displayio = _blinka("displayio")
displayio._stop_background()
_FourWire = _blinka("fourwire").FourWire
_BusDisplay = _blinka("busdisplay").BusDisplay
_COMMAND = _blinka("displayio._constants").DISPLAY_COMMAND
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C  # A display controller's commands.


class _Bus(_FourWire):  # type: ignore[misc, valid-type]
    """A display controller whose memory is an image."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGB", size)
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command == _PIXELS:
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            size = right - left + 1, bottom - top + 1
            self.image.paste(Image.frombytes("RGB", size, data, "raw", "BGR;16"), (left, top))
        else:
            self._window[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    _begin_transaction = _end_transaction = reset = _free


class Painter:
    def __init__(self, width: int, height: int) -> None:
        self._bus = _Bus((width, height))
        self._display = _BusDisplay(
            self._bus,
            b"",
            width=width,
            height=height,
            auto_refresh=False,
            reverse_bytes_in_word=False,
        )
        displayio.displays.remove(self._display)  # Blinka allows only a few, for good.
        self._root = self._display.root_group = displayio.Group()
        self._shown: list[tuple[Layer, Sheet]] = []

    def paint(self, picture: Picture) -> Image.Image:
        wanted = [(layer, picture.grids[name].sheet) for name, layer in picture.layers.items()]
        edits = SequenceMatcher(None, self._shown, wanted, autojunk=False).get_opcodes()
        changed = 0
        for edit, start, end, first, last in reversed(edits):
            if edit != "equal":
                changed += sum(_pixels(layer) for layer, _ in wanted[first:last])
                changed += sum(_pixels(layer) for layer, _ in self._shown[start:end])
                for _ in range(start, end):
                    self._root.pop(start)
                for index, (layer, sheet) in enumerate(wanted[first:last], start):
                    self._root.insert(index, _mirror(layer, sheet))
        self._shown = wanted
        # Blinka draws each changed area, however they overlap.
        self._display._core.full_refresh |= 2 * changed > self._display.width * self._display.height
        self._display.refresh()
        return self._bus.image.copy()


def _pixels(layer: Layer) -> int:
    return len(layer.tiles) * layer.tile[0] * layer.tile[1] * layer.scale**2


def _mirror(layer: Layer, sheet: Sheet) -> Any:
    palette = displayio.Palette(max(len(layer.colors), 1 << sheet.bits))
    for index in range(len(palette)):
        color = layer.colors[index] if index < len(layer.colors) else None
        if color is None:
            palette.make_transparent(index)
        else:
            palette[index] = color
    grid = displayio.TileGrid(
        _bitmap(sheet),
        pixel_shader=palette,
        width=layer.columns,
        height=layer.rows,
        tile_width=layer.tile[0],
        tile_height=layer.tile[1],
    )
    for index, tile in enumerate(layer.tiles):
        grid[index] = tile
    group = displayio.Group(scale=layer.scale, x=layer.x, y=layer.y)
    group.append(grid)
    return group


@lru_cache(maxsize=128)
def _bitmap(sheet: Sheet) -> Any:
    bitmap = displayio.Bitmap(sheet.width, sheet.height, 1 << sheet.bits)
    if sheet.data:
        stride = len(sheet.data) // sheet.height
        for y in range(sheet.height):
            row = int.from_bytes(sheet.data[y * stride : (y + 1) * stride], "little")
            for x in range(sheet.width):
                if value := row >> x * sheet.bits & (1 << sheet.bits) - 1:
                    bitmap[x, y] = value
    else:
        font = _blinka("terminalio").FONT
        for index in range(sheet.width // 6):
            glyph = font.get_glyph(32 + index)
            for y in range(glyph.height):
                for x in range(glyph.width):
                    bitmap[6 * index + x, y] = glyph.bitmap[x, y]
    bitmap._finish_refresh()  # Or every grid that shares it would count as changed.
    return bitmap
