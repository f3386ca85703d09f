"""Remembers what is on screen, so that a picture drawn again changes only what differs.

A layer's key is `x << 18 | y << 10 | ink << 6 | sheet << 3 | scale`. A box has no scale.
"""

from __future__ import annotations

import gc

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM = 88  # Enough for the fullest screen, and made while the heap has large blocks.
_BATCH = 30
# Boxes lie at four depths, the darkest inks lowest. Above them, odd and even sheets have a group
# each, which keeps a group's list under 64 layers and so out of a large block.
_TOP = 4


class Layers:
    """Slots are kept in the order of drawing, so the next one is nearly always the one wanted."""

    def __init__(self, root: displayio.Group) -> None:
        self._groups = [displayio.Group() for _ in range(_TOP + 2)]
        for group in self._groups:
            root.append(group)
        self._keys: list[Any] = [None] * _ROOM
        self._contents: list[object] = [None] * _ROOM
        self._layers: list[Any] = [None] * _ROOM
        self._drawn = self._used = 0
        self._fresh = True  # The last picture was empty.

    def changed(self, key: int, content: object) -> bool:
        """Make `key`'s slot the current one. True if `content` has still to be painted."""
        slot = self._drawn
        if self._keys[slot] != key:
            self._fetch(slot, key)
        self._drawn += 1
        if self._contents[slot] == content:
            return False
        self._contents[slot] = content
        return True

    def _fetch(self, slot: int, key: int) -> None:
        """Swap `key`'s slot, or else a free one, into this place."""
        keys = self._keys
        columns: Any = keys, self._contents, self._layers
        other = keys.index(key) if key in keys else -1
        if other < slot:
            other = self._used
            self._used += 1
            keys[other] = key
        for column in columns:
            column[slot], column[other] = column[other], column[slot]
            if len(column) == self._used:
                column.append(None)

    def current(self) -> Any:
        return self._layers[self._drawn - 1]

    def put(self, layer: displayio.TileGrid | None, slot: int = -1) -> None:
        """Replace a slot's layer, by default the current one's."""
        slot = slot if slot >= 0 else self._drawn - 1
        key = self._keys[slot]
        group = self._groups[_TOP + (key >> 3 & 1) if key & 7 else min(key >> 6 & 15, _TOP) - 1]
        if self._layers[slot] is not None:
            group.remove(self._layers[slot])
            self._layers[slot] = None
        if layer is not None:
            group.append(layer)  # First, so that a MemoryError leaves the slot truly empty.
            self._layers[slot] = layer
            if slot % _BATCH == _BATCH - 1 and self._fresh:
                gc.collect()  # Or a new scene's layers would speckle the whole heap.

    def sweep(self) -> None:
        """End a picture: remove what the last one had and this one lacks."""
        for slot in range(self._drawn, self._used):
            self.put(None, slot)
            self._keys[slot] = self._contents[slot] = None
        self._fresh = self._drawn == 1
        self._used, self._drawn = self._drawn, 1  # The first slot, the background, stays.
