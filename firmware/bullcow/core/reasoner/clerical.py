"""What a row says by itself, with no thought."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.core.reasoner.marks import bulls_of, digits_of, opposites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move


def clerical_marks(moves: list[Move]) -> list[int]:
    """The marks of the rows with no chips, no bulls or no misses."""
    marks: list[int] = []
    for guess, answer in moves:
        bulls, cows = divmod(answer, BULL)
        said = opposites(digits_of(guess) if not answer else [] if bulls else bulls_of(guess))
        if bulls + cows == len(guess):
            said += digits_of(guess)
        marks += [mark for mark in said if mark not in marks]
    return marks
