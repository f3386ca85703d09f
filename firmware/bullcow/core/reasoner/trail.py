"""What is known, in the order that it was found, and all that counting adds to it.

A count says that all but a few of some marks hold. Once that few are known to be false, the
rest are true; with one more false, it is broken. The rules' counts, and the tie between a digit's
places and its copies, are the bookkeeping. The rows' counts are followed only in a suppose.
"""

from __future__ import annotations

from array import array

from bullcow.core.reasoner.marks import (
    AT,
    HAS,
    KINDS,
    LACKS,
    NOT_AT,
    SHEET_BYTES,
    SLOTS,
    all_digits,
    at,
    given,
    on,
    opposite,
    opposites,
)
from bullcow.core.reasoner.step import CODE_FULL, CODE_NEEDS, LAST_DIGIT, PLACE_TAKEN
from bullcow.core.solver.bits import ONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    from bullcow.core.game.rules import Rules
    from bullcow.core.reasoner.step import Step

    # Its technique, its rows, its marks, and how many of them may be false.
    Count: TypeAlias = tuple[int, Sequence[int], Sequence[int], int]

DIGITS = 10  # A cause below this is that digit's tie; the counts are numbered from here.


def bounds(sheet: bytearray, digit: int, places: int) -> tuple[int, int, int, int]:
    """The fewest and most copies of a digit by its place marks, then by its other marks."""
    first = digit * KINDS
    least = 0
    while sheet[first + HAS] >> least:
        least += 1
    lacks = sheet[first + LACKS] | 1 << places
    most = ONES[~lacks & lacks - 1]  # Counts the zeros below the lowest one.
    return ONES[sheet[first + AT]], places - ONES[sheet[first + NOT_AT]], least, most


_PART = 32  # The marks of one digit.


class Trail:
    """Starts with what the rules alone say."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.sheet = given(rules)
        self.marks: list[int] = []
        self.causes: list[int | Step | None] = []  # Of each mark; None if it was taken on trust.
        self.counts: list[Count] = []
        self.broken = -1  # The cause that cannot hold, after `settle` has failed.
        self._spare: list[int] = []  # For each count, how many more marks may be false.
        # Counts, by mark. It is in parts, since one list would need too large a block of heap.
        self._threatened = [[b""] * _PART for _ in range(SHEET_BYTES * SLOTS // _PART)]
        digits = range(rules.low, rules.high + 1)
        for place in range(rules.places):
            marks = [at(digit, place) for digit in digits]
            self.watch((PLACE_TAKEN, (), opposites(marks), 1))
            self.watch((LAST_DIGIT, (), marks, len(marks) - 1))
        marks = all_digits(rules)
        self.watch((CODE_FULL, (), opposites(marks), rules.places))
        self.watch((CODE_NEEDS, (), marks, len(marks) - rules.places))
        self._bookkeeping = DIGITS + len(self.counts)
        self._due = [DIGITS + index for index, spare in enumerate(self._spare) if not spare]
        self._due.append(rules.low)  # The only digit that can have lost a place.
        self.settle()

    def watch(self, count: Count) -> None:
        technique, rows, marks, spare = count
        index = bytes(
            (len(self.counts),)
        )  # At most six counts for each of 30 rows, and the rules'.
        self.counts.append((technique, rows, array("H", marks), spare))
        for mark in marks:
            threat = opposite(mark)
            if on(self.sheet, threat):
                spare -= 1
            else:
                others = self._threatened[threat // _PART][threat % _PART]
                self._threatened[threat // _PART][threat % _PART] = (
                    others + index if others else index
                )
        self._spare.append(spare)

    def add(self, mark: int, cause: int | Step | None = None) -> None:
        """Take in a mark, unless it or its opposite is known. Follow with `settle`."""
        # The hottest code of a hint, so `on` and `flip` are written out.
        sheet, index, bit = self.sheet, mark >> 3, 1 << (mark & 7)
        if (sheet[index] | sheet[index ^ 1]) & bit or self.broken >= 0:
            return
        sheet[index] |= bit
        self.marks.append(mark)
        self.causes.append(cause)
        due, spare = self._due, self._spare
        digit = index // KINDS
        if cause != digit and digit not in due:
            due.append(digit)
        for count in self._threatened[mark // _PART][mark % _PART]:
            spare[count] -= 1
            if spare[count] < 0:
                self.broken = DIGITS + count
            elif not spare[count]:
                due.append(DIGITS + count)

    def settle(self, rows: bool = False) -> bool:
        """Add all that follows, breadth first for short chains. False if something breaks."""
        due = self._due
        while due and self.broken < 0:
            cause = due.pop(0)
            if cause < DIGITS:
                self._tie(cause)
            elif rows or cause < self._bookkeeping:
                sheet = self.sheet
                for mark in self.counts[cause - DIGITS][2]:
                    if not (sheet[mark >> 3] | sheet[mark >> 3 ^ 1]) >> (mark & 7) & 1:
                        self.add(mark, cause)
        return self.broken < 0

    def _tie(self, digit: int) -> None:
        """A digit has as many copies as places."""
        sheet, first, places = self.sheet, digit * KINDS, self.rules.places
        placed, possible, least, most = bounds(sheet, digit, places)
        least, most = max(least, placed), min(most, possible)
        if least > most:
            self.broken = digit
            return
        every = (1 << places) - 1
        self._add_all(digit, HAS, (1 << least) - 1)
        self._add_all(digit, LACKS, every >> most << most)
        if placed == most:
            self._add_all(digit, NOT_AT, every ^ sheet[first + AT])
        elif possible == least:
            self._add_all(digit, AT, every ^ sheet[first + NOT_AT])

    def _add_all(self, digit: int, kind: int, mask: int) -> None:
        index = digit * KINDS + kind
        mask &= ~self.sheet[index]
        mark = index * SLOTS
        while mask:
            if mask & 1:
                self.add(mark, digit)
            mask >>= 1
            mark += 1

    def save(self) -> tuple[int, bytearray, list[int]]:
        """The state of a settled trail, for `restore`."""
        return len(self.marks), self.sheet[:], self._spare[:]

    def restore(self, saved: tuple[int, bytearray, list[int]]) -> None:
        length, self.sheet[:], self._spare[:] = saved
        self.marks[length:] = []
        self.causes[length:] = []
        self._due.clear()
        self.broken = -1
