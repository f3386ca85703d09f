"""Remembers what is on screen, so that a picture drawn again changes only what differs.

A layer's key is `x << 18 | y << 10 | ink << 6 | sheet << 3 | scale`; a box has no scale.
"""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM = 72
_TOP = 4  # Boxes lie at four depths, the darkest inks lowest, and all else above them.


class Layers:
    def __init__(self, root: displayio.Group) -> None:
        self._groups = [displayio.Group() for _ in range(_TOP + 1)]
        for group in self._groups:
            root.append(group)
        # Content and layer by key: of the last picture, and of the one being drawn.
        self._old: dict[int, Any] = {}
        self._new: dict[int, Any] = {}
        for table in (self._old, self._new):  # They grow now, while the heap has large blocks.
            for key in range(_ROOM):
                table[key] = None
            while table:
                table.popitem()

    def _group(self, key: int) -> displayio.Group:
        return self._groups[_TOP if key & 7 else min(key >> 6 & 15, _TOP) - 1]

    def keep(self, key: int, content: object) -> bool:
        """Carry a layer over if it still has this content. If not, `add` must follow."""
        shown = self._old.pop(key, None) or self._new.pop(key, None)
        if shown:
            if shown[0] == content:
                self._new[key] = shown
                return True
            self._group(key).remove(shown[1])
        return False

    def add(self, key: int, content: object, layer: displayio.TileGrid) -> None:
        self._group(key).append(layer)
        self._new[key] = content, layer

    def fix(self) -> None:
        """Forget the one layer added so far, so that it stays for good."""
        self._new.popitem()

    def sweep(self) -> None:
        """End a picture: remove what the last one had and this one lacks."""
        while self._old:
            key, shown = self._old.popitem()
            self._group(key).remove(shown[1])
        self._old, self._new = self._new, self._old
