"""Grades a finished game's guesses. docs/learning.md defines skill and luck."""

from __future__ import annotations

from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.entropy import doubt, weight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def grade(game: Game, row: int) -> Job[tuple[int, int, bytes]]:
    """Return a guess's skill and luck, from 0 to 100, and the best guess found.

    A puzzle's clue is nobody's guess: it gets 0, 0 and b"".
    """
    if row < game.given:
        return 0, 0, b""
    best = yield from best_guess(game, row)
    yield  # Until the loop has had a turn, the C stack can keep the search's codes alive.
    return (yield from judge(game, row, best))


def best_guess(game: Game, row: int) -> Job[bytes]:
    """What the device would have played in `row`."""
    from bullcow.core.solver.breaker import choose  # Only here, so that `judge` can have its heap.

    yield
    return (yield from choose(game.rules, game.moves[:row], game.seed))


def judge(game: Game, row: int, best: bytes) -> Job[tuple[int, int, bytes]]:
    """`grade`, given the device's guess."""
    guess, answer = game.moves[row]
    found = yield from survivors(game.rules, game.moves[:row])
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


def skill(game: Game) -> Job[int]:
    """The mean skill of the player's guesses, from 0 to 100; 0 if there are none."""
    rows = range(game.given, len(game.moves))
    total = 0
    for row in rows:
        total += (yield from grade(game, row))[0]
        yield
    return total // max(len(rows), 1)
