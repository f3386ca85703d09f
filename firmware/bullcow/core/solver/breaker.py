"""The device as code-breaker. It is given the moves, never the secret."""

from __future__ import annotations

from bullcow.core.rng import Rng
from bullcow.core.solver import book
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.search import best_guess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job
    from bullcow.core.solver.candidates import Candidates

EASY, FAIR, PERFECT, CASUAL, NO_BOOK = range(5)  # Saves hold these numbers.
_FITTING = 5


def choose(
    rules: Rules,
    moves: list[Move],
    seed: int,
    level: int = PERFECT,
    found: Candidates | None = None,
) -> Job[bytes]:
    """Return the next guess, or b"" if no code fits the moves. Equal moves, equal guess.

    A caller that has `found` the codes that fit saves the work of finding them again.
    """
    if level == PERFECT:
        guess = book.lookup(rules, moves, seed)
        if guess:
            return guess
        yield
    for _, answer in moves:
        seed = (seed * 61 + answer + 1) % 1000003
    rng = Rng(seed)
    heeded = moves
    if level == EASY:
        # It recalls one answer in three; in a large game also the last, or it would never win.
        recent = moves[-1:] if rules.size > 500 else []
        heeded = [move for move in moves if move in recent or not rng.below(3)]
    elif level == CASUAL:
        # It recalls the last answer, and four in seven of the others.
        heeded = [move for move in moves[:-1] if rng.below(7) < 4] + moves[-1:]
    found = found or (yield from survivors(rules, heeded))
    size = yield from found.count()
    if not size:
        return b""
    if level in (PERFECT, NO_BOOK, _FITTING):
        return (yield from best_guess(found, size, moves, rng, level == _FITTING))
    tried = [move[0] for move in moves]
    for guess in found.codes(rng.below(size)):
        if guess not in tried:
            return guess
    # A forgetful level may come upon only codes that it has tried, and then thinks again.
    return (yield from choose(rules, moves, seed, FAIR)) if level != FAIR else b""


def advise(
    rules: Rules, moves: list[Move], seed: int, hard: bool, found: Candidates | None = None
) -> Job[bytes]:
    """The best guess that a player may make, which in `hard` mode must fit every move."""
    return choose(rules, moves, seed, _FITTING if hard else PERFECT, found)
