"""Remembers what is on screen, so that a picture drawn again changes only what differs."""

from __future__ import annotations

import displayio

from bullcow.ui.paint.theme import PANEL, SLATE, SPOTS, WIDE_SPOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LAYER, CONTENT, INK, _PICTURE = range(4)  # The parts of an entry. The last is when it was drawn.
NOTICE = 31  # Its kind of spot, which no sheet has.
_PANELS, _SLABS, _ACCENTS, _MARKS, _NOTICES = range(5)  # Depths, lowest first.
_MOST, _MOST_ON_TOUCH = 120, 200  # The layers of the fullest picture, and of the one before.


def spot_of(x: int, y: int, kind: int, scale: int) -> int:
    """One number for a position and what stands there: a sheet, or a box's ink with no scale."""
    return ((y * 1024 + x) * 32 + kind) * 8 + scale


def _depth(spot: int) -> int:
    kind, scale = spot // 8 % 32, spot % 8
    if not scale:
        return _PANELS if kind == PANEL else _SLABS if kind == SLATE else _ACCENTS
    return _NOTICES if kind == NOTICE else _ACCENTS if kind in (SPOTS, WIDE_SPOTS) else _MARKS


class Layers:
    """Each layer is known by its spot. What a picture has not drawn again has gone."""

    def __init__(self, root: displayio.Group, touch: bool) -> None:
        self._root = root
        self._groups = [displayio.Group() for _ in range(_NOTICES + 1)]
        for group in self._groups:
            root.append(group)
        # Its table is made large now, while the heap has large blocks.
        self._entries: dict[int, Any] = dict.fromkeys(range(_MOST_ON_TOUCH if touch else _MOST))
        self._gone: list[tuple[displayio.Group, Any]] = []
        self._picture = False  # It alternates.
        self.clear()

    def reuse(self, spot: int) -> list[Any] | None:
        """Carry over the entry at `spot` from the last picture, if there is one."""
        entry: list[Any] | None = self._entries.get(spot)
        if entry:
            entry[_PICTURE] = self._picture
        return entry

    def add(self, spot: int, layer: Any, content: object, ink: int) -> list[Any]:
        """Put a new layer at `spot`, in place of any that is there. Returns its entry."""
        if spot in self._entries:
            self._hide(spot)
        self._groups[_depth(spot)].append(layer)
        entry = self._entries[spot] = [layer, content, ink, self._picture]
        return entry

    def _hide(self, spot: int) -> None:
        layer = self._entries.pop(spot)[LAYER]
        layer.hidden = True
        self._gone.append((self._groups[_depth(spot)], layer))

    def hide_the_rest(self) -> None:
        """End a picture. Removing layers now would redraw one box around them all."""
        entries, picture = self._entries, self._picture
        for spot in [spot for spot in entries if entries[spot][_PICTURE] is not picture]:
            self._hide(spot)
        self._picture = not picture

    def drop_hidden(self) -> None:
        """After a refresh, when removing them redraws nothing."""
        for group, layer in self._gone:
            group.remove(layer)
        self._gone = []

    def clear(self) -> None:
        """The layers go first, so that even a full heap has room for the new groups."""
        while self._entries:  # Its `clear` would free the table itself.
            self._entries.popitem()
        for group in self._groups:
            while len(group):
                group.pop()
        # A long list that is emptied is not safe to keep: see docs/design.md.
        self._gone = []
        for depth in range(len(self._groups)):
            self._groups[depth] = self._root[depth] = displayio.Group()
