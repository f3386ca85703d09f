"""Challenges: a number that gives the same Classic code everywhere. Neither map may ever change."""

from __future__ import annotations

from bullcow.core.game.rules import PRESETS
from bullcow.core.rng import Rng

RULES = PRESETS[2]
NUMBERS = 10000
_CODE_SEED = 70000  # Both lie beyond the puzzles' seeds.
_DAY_SEED = 90000
_HALF = 100
_ROUNDS = 4


def secret(number: int) -> bytes:
    """The code of challenge `number`, from 0 to 9999."""
    if not 0 <= number < NUMBERS:
        raise ValueError("challenges run from 0000 to 9999")
    return RULES.draw(Rng(_CODE_SEED + number))


def of_day(day: int) -> int:
    """The challenge of a day, counted from 2000-01-01. None comes twice in 10,000 days."""
    # A Feistel shuffle: each round can be undone, so no two days share a number.
    left, right = divmod(day % NUMBERS, _HALF)
    for turn in range(_ROUNDS):
        left, right = right, (left + Rng(_DAY_SEED + turn * _HALF + right).below(_HALF)) % _HALF
    return left * _HALF + right


def days_of(number: int) -> range:
    """The days whose challenge is `number`, until 2100."""
    left, right = divmod(number, _HALF)
    for turn in range(_ROUNDS - 1, -1, -1):
        left, right = (right - Rng(_DAY_SEED + turn * _HALF + left).below(_HALF)) % _HALF, left
    return range(left * _HALF + right, 4 * NUMBERS, NUMBERS)
