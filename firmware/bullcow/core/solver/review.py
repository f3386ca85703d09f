"""Grades a finished game's guesses. docs/learning.md defines skill and luck."""

from __future__ import annotations

from bullcow.core.solver.breaker import PERFECT, choose
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.entropy import doubt, weight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.solver.candidates import Candidates


def judge(game: Game, row: int, found: Candidates) -> Job[tuple[int, int, bytes]]:
    """A guess's skill and luck, from 0 to 100, and the best guess for the codes `found`."""
    guess, answer = game.moves[row]
    best = yield from choose(game.rules, game.moves[:row], game.seed, PERFECT, found)
    sizes = yield from found.partition(guess)
    total = sum(sizes)
    gain = weight(total) - doubt(sizes)
    best_gain = weight(total) - doubt((yield from found.partition(best)))
    left = sizes[:-1] + [0]  # A win leaves nothing to find.
    halves = 0
    for size, rest in zip(sizes, left):
        halves += size * ((rest > left[answer]) + (rest >= left[answer]))
    if gain >= best_gain:
        return 100, 50 * halves // total, guess
    return gain * 100 // best_gain, 50 * halves // total, best


def review(game: Game) -> Job[tuple[list[int], list[tuple[int, int, bytes]], int]]:
    """The codes left after each row, what `judge` says of each, and the mean skill.

    A puzzle's clue is nobody's guess: it gets 0, 0 and b"", and is left out of the mean.
    """
    found = yield from survivors(game.rules, [])
    sizes, grades = [], []
    for row, (guess, answer) in enumerate(game.moves):
        grades.append((0, 0, b"") if row < game.given else (yield from judge(game, row, found)))
        yield from found.filter(guess, answer)
        sizes.append((yield from found.count()))
    return sizes, grades, sum([grade[0] for grade in grades]) // max(1, len(grades) - game.given)


def skill(game: Game) -> Job[int]:
    return (yield from review(game))[2]
