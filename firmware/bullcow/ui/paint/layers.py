"""Remembers what is on screen, so that a picture drawn again changes only what differs."""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LAYER, DEPTH, CONTENT, INK = range(4)  # The parts of an entry.
_MOST, _MOST_ON_TOUCH = 90, 150  # The layers of the fullest picture.


def _roomy(touch: bool) -> dict[int, list[Any]]:
    """An empty dict whose table is already large, made while the heap has large blocks."""
    table: dict[int, Any] = dict.fromkeys(range(_MOST_ON_TOUCH if touch else _MOST))
    _drain(table)
    return table


def _drain(table: dict[int, list[Any]]) -> None:
    while table:  # `clear` would free the table itself.
        table.popitem()


class Layers:
    """Each layer is known by its spot, a number that stands for its position and its kind.

    Drawing moves entries from `_before` to `_now`, so that at the end of a picture `_before`
    holds just what has gone.
    """

    def __init__(self, root: displayio.Group, depths: int, touch: bool) -> None:
        self._root = root
        self._groups = [displayio.Group() for _ in range(depths)]
        for group in self._groups:
            root.append(group)
        self._before, self._now = _roomy(touch), _roomy(touch)
        self._gone: list[list[Any]] = []

    def reuse(self, spot: int) -> list[Any] | None:
        """Carry over the entry at `spot` from the last picture, if there is one."""
        entry = self._before.pop(spot, None)
        if entry:
            self._now[spot] = entry
        return entry

    def add(self, spot: int, entry: list[Any]) -> None:
        """Put a new layer at `spot`, in place of any that is there."""
        if spot in self._now:
            self._gone.append(self._now.pop(spot))
        self._groups[entry[DEPTH]].append(entry[LAYER])
        self._now[spot] = entry

    def hide_the_rest(self) -> None:
        """End a picture. Removing layers now would redraw one box around them all."""
        while self._before:
            self._gone.append(self._before.popitem()[1])
        for entry in self._gone:
            entry[LAYER].hidden = True
        self._before, self._now = self._now, self._before

    def drop_hidden(self) -> None:
        """After a refresh, when removing them redraws nothing."""
        for entry in self._gone:
            self._groups[entry[DEPTH]].remove(entry[LAYER])
        self._gone = []

    def clear(self) -> None:
        """The layers go first, so that even a full heap has room for the new groups."""
        _drain(self._before)
        _drain(self._now)
        for group in self._groups:
            while len(group):
                group.pop()
        # A long list that is emptied is not safe to keep: see docs/design.md.
        self._gone = []
        for depth in range(len(self._groups)):
            self._groups[depth] = self._root[depth] = displayio.Group()
