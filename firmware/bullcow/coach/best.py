"""The guess that a hint offers."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.solver.breaker import FAIR, choose
from bullcow.core.solver.candidates import answers_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def best_guess(game: Game) -> Job[tuple[bytes, int]]:
    """The guess, and the most codes that it can leave."""
    best = yield from choose(game.rules, game.moves, game.seed)
    if game.hard and contradicted(game.moves, best):  # It would be refused.
        best = yield from choose(game.rules, game.moves, game.seed, FAIR)
    yield  # Until the loop has had a turn, the C stack can keep the search's codes alive.
    sizes = yield from answers_to(game.rules, game.moves, best)
    return best, max(sizes[:-1])  # The last answer is the win.
