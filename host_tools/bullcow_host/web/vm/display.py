"""The page's display. A refresh lists the visible layers, and the page composes them."""

from __future__ import annotations

import json
from binascii import b2a_base64

from bullcow_host.simulator.board.standins.busdisplay import _BuiltIn
from bullcow_host.simulator.board.standins.displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HIDDEN, _TILES = 6, 8  # Places in a stand-in's `_cells`.


class Display(_BuiltIn):
    def __init__(self) -> None:
        super().__init__()
        self.changed = False
        self._grids: list[tuple[Any, ...]] = []
        self.meanings: list[tuple[Any, ...]] = []

    def listener(self, meaning: tuple[Any, ...]) -> None:
        if meaning[0] == "begin":
            self.meanings = []
        else:
            self.meanings.append(meaning)

    def refresh(self, *, target_frames_per_second: int | None = None) -> bool:
        self._grids = []
        if self._root:
            self._list([self._root], 0, 0, 1)
        self.changed = True
        return True

    def _list(self, layers: list[Any], left: int, top: int, scale: int) -> None:
        for layer in layers:
            cells = layer._cells
            if not cells[_HIDDEN]:
                x, y = left + cells[0] * scale, top + cells[1] * scale
                if isinstance(layer, Group):
                    self._list(layer._layers, x, y, scale * cells[2])
                else:
                    self._grids.append((x, y, scale, cells[:], layer._bitmap, layer._palette))

    def frame(self) -> str:
        """The last refresh, as page/painter.js takes it. It is whole, so nothing is cached."""
        self.changed = False
        sheets, palettes, layers = {}, {}, []
        for x, y, scale, cells, bitmap, palette in self._grids:
            sheet, colors = str(id(bitmap)), str(id(palette))
            if sheet not in sheets:
                sheets[sheet] = bitmap._width, bitmap._bits, b2a_base64(bitmap._data)[:-1]
            if colors not in palettes:
                palettes[colors] = list(palette._colors)
            tiles = b2a_base64(cells[_TILES:])[:-1]
            layers.append((x, y, scale, cells[2], cells[3], cells[4], tiles, sheet, colors))
        size = self.width, self.height
        return json.dumps({"size": size, "sheets": sheets, "palettes": palettes, "layers": layers})
