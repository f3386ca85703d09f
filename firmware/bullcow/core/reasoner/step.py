"""A step of reasoning, as a value. docs/coach.md explains the techniques."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BOOKKEEPING, ONE_ROW, TWO_ROWS, SUPPOSING, TRYING = range(5)  # The levels.

# The techniques, easiest first. The ladder's file holds these numbers.
SAME_DIGIT, PLACE_TAKEN = range(2)  # Too plain to be worth a sentence.
LAST_PLACE, LAST_DIGIT, NO_PLACE, CODE_FULL, CODE_NEEDS = range(2, 7)
DIGITS_SPENT, BULLS_NEEDED, DIGITS_NEEDED, BULLS_SPENT, NO_COWS, OUTSIDE = range(7, 13)
COMPARE_DIGITS, COMPARE_BULLS, TOGETHER = range(13, 16)
SUPPOSE, TRY_CODES = range(16, 18)


def level_of(technique: int) -> int:
    return sum([technique >= first for first in (DIGITS_SPENT, COMPARE_DIGITS, SUPPOSE, TRY_CODES)])


class Step:
    """The `rows`, counted from 0, and the marks in `because` prove the marks in `facts`."""

    # A suppose's steps from the opposite of its fact. The last has no facts: it is what breaks.
    chain: Sequence[Step] = ()
    # In a walkthrough, the bookkeeping that follows this step and is worth telling.
    then: Sequence[Step] = ()

    def __init__(
        self, technique: int, rows: Sequence[int], facts: Sequence[int], because: Sequence[int]
    ) -> None:
        self.technique = technique
        self.rows = tuple(rows)
        self.facts = tuple(facts)
        self.because = tuple(because)

    @property
    def level(self) -> int:
        return level_of(self.technique)
