"""Runs on the VM before the launcher, when instructions are counted.

A board's `displayio` is C, and ours is Python. This empties its methods, so that each costs
only a call, and keeps its objects about their size.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def hollow() -> None:
    displayio: Any = sys.modules["displayio"]
    busdisplay: Any = sys.modules["busdisplay"]

    def store(self: Any, index: Any, value: Any) -> None:
        pass

    def replace(self: Any, index: int, layer: Any) -> None:
        self._layers[index] = layer

    def grid(
        self: Any,
        bitmap: Any,
        pixel_shader: Any,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.width = width
        self._data = bytearray(16 + 2 * width * height)

    def bitmap(self: Any, width: int, height: int, colors: int) -> None:
        self._width, self._height, self._bits = width, height, 4 if colors > 2 else 1
        self._data = bytearray((width * self._bits + 7 >> 3) * height)

    displayio.Bitmap.__init__ = bitmap
    displayio.TileGrid.__init__ = grid
    displayio.Bitmap.__setitem__ = store
    displayio.TileGrid.__setitem__ = max  # Any C function of two numbers.
    for name in ("x", "y", "width", "hidden", "pixel_shader"):  # Plain attributes now.
        setattr(displayio.TileGrid, name, 0)
    displayio.Bitmap.fill = lambda self, value: None
    displayio.Group._adopt = lambda self, layer: layer
    displayio.Group.append = lambda self, layer: self._layers.append(layer)
    displayio.Group.remove = lambda self, layer: self._layers.remove(layer)
    displayio.Group.pop = lambda self, index=-1: self._layers.pop(index)
    displayio.Group.__getitem__ = lambda self, index: self._layers[index]
    displayio.Group.__setitem__ = replace
    busdisplay.BusDisplay.listener = None
    busdisplay.BusDisplay.refresh = lambda self: busdisplay.link.ask("refresh", b"", 0)


hollow()
del hollow
sys.modules["busdisplay"].link.ask("refresh", b"", 0)  # The count starts here.
