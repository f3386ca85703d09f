"""What a review finds of one guess. docs/learning.md defines skill and the verdicts."""

from __future__ import annotations

UNGRADED = -1  # The skill of a guess that was no choice, or of a game that had no other.
FREE, BEST, GOOD, WEAK, POOR, WON = range(6)  # The verdicts.
LEAST_BEST, LEAST_GOOD, LEAST_WEAK = 90, 60, 25  # The skill that each takes.
# What was wrong with a weak or poor guess: it used a digit of a row with no chips, it had too many
# or too few of a row's digits, or of its bulls, or it fitted every row but was a poor test.
NO_MISTAKE, USED_OUT, MISCOUNTED_DIGITS, MISCOUNTED_BULLS, POOR_TEST = range(5)


class Judgement:
    skill = UNGRADED
    verdict = FREE
    mistake = NO_MISTAKE
    best = b""  # The device's own guess.
    # The codes that the guess leaves on average, and that the device's does, in tenths.
    leaves = best_leaves = 0

    def __init__(self, before: int, broken: int) -> None:
        self.before = self.after = before  # How many codes fitted.
        self.broken = broken  # The number of a row that had ruled the guess out, or 0.


def tenths(number: int) -> str:
    """A number of tenths, as a whole number unless it is small."""
    return "%d.%d" % divmod(number, 10) if number < 100 and number % 10 else str((number + 5) // 10)


def game_skill(judged: list[Judgement], gave_up: bool) -> int:
    """The mean skill of the graded guesses. Giving up counts as one more, of no skill."""
    skills = [one.skill for one in judged if one.skill != UNGRADED] + [0] * gave_up
    return sum(skills) // len(skills) if skills else UNGRADED


def costliest(judged: list[Judgement]) -> int:
    """The row of the first guess with the least skill, or the last row if none fell short."""
    short = [(one.skill, row) for row, one in enumerate(judged) if BEST < one.verdict < WON]
    return min(short)[1] if short else len(judged) - 1
