"""The player's notes: their own marks, and what bookkeeping makes of them."""

from __future__ import annotations

from bullcow.core.reasoner.marks import (
    KINDS,
    LACKS,
    NOT_AT,
    SHEET_BYTES,
    flip,
    listed,
    on,
    opposite,
)
from bullcow.core.reasoner.noted import ANYWHERE, BLANK, NO, SUMMARY_BYTES, YES
from bullcow.core.reasoner.trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from bullcow.core.game.game import Game
    from bullcow.core.game.rules import Rules


class Notes:
    """Name a cell by its mark: `at(digit, place)` in the grid, or `has(digit)` for in and out.

    A mark stays until its own cell is changed, even if it `clashes` with the others or the rules.
    Taking a mark back takes back what followed from it.
    """

    def __init__(self, rules: Rules, marks: Iterable[int] = ()) -> None:
        self.rules = rules
        self.own = bytearray(SHEET_BYTES)  # The marks that were written in.
        self.sheet = b""  # Those, and all that follows from them.
        self.clashes = False
        self.add(marks)

    def add(self, marks: Iterable[int]) -> None:
        """Write marks in, such as a step's facts."""
        for mark in marks:
            self._rub_out(mark)
            flip(self.own, mark)
        self._settle()

    def set(self, cell: int, value: int) -> None:
        """Make the player's own mark in a cell BLANK, NO or YES."""
        self._rub_out(cell)
        self.add([] if value == BLANK else [cell if value == YES else opposite(cell)])

    def _rub_out(self, cell: int) -> None:
        for mark in (cell, opposite(cell)):
            if on(self.own, mark):
                flip(self.own, mark)

    def _settle(self) -> None:
        own, trail = listed(self.own), Trail(self.rules)
        empty = trail.save()
        self.clashes = not _take(trail, own)
        if self.clashes:  # Then bookkeeping follows only the marks that fit those before them.
            trail.restore(empty)
            for mark in own:
                before = trail.save()
                if not _take(trail, [mark]):
                    trail.restore(before)
        # A mask's neighbour, at its index ^ 1, holds the opposite marks.
        self.sheet = bytes(
            [
                mask & ~self.own[index ^ 1] | self.own[index]
                for index, mask in enumerate(trail.sheet)
            ]
        )

    def keep(self, game: Game) -> None:
        game.notes = summary(self.sheet) + bytes(self.own) if any(self.own) else b""


def _take(trail: Trail, marks: list[int]) -> bool:
    for mark in marks:
        trail.add(mark)
    return trail.settle() and all(on(trail.sheet, mark) for mark in marks)


def read(sheet: bytes | bytearray, cell: int) -> int:
    """BLANK, NO or YES."""
    return YES if on(sheet, cell) else NO if on(sheet, opposite(cell)) else BLANK


def summary(sheet: bytes | bytearray) -> bytes:
    """A sheet in the form of `core.reasoner.noted`."""
    return bytes(
        [
            sheet[first + NOT_AT + yes] | (sheet[first + LACKS + yes] & 3) << ANYWHERE
            for first in range(0, SHEET_BYTES, KINDS)
            for yes in (0, 1)
        ]
    )


def notes_of(game: Game) -> Notes:
    """What `keep` put there. Marks that name no cell of these rules are passed over."""
    rules = game.rules
    own = bytearray(SHEET_BYTES)
    for index, mask in enumerate(game.notes[SUMMARY_BYTES:]):
        if rules.low <= index // KINDS <= rules.high:
            own[index] = mask % (1 << rules.places)
    return Notes(rules, listed(own))
