"""The sly maker, who changes the secret but never contradicts an answer."""

from __future__ import annotations

from bullcow.core.rng import Rng
from bullcow.core.solver.candidates import survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def dodge(game: Game, guess: bytes) -> Job[bytes]:
    """Return a secret whose answer to `guess` keeps the most codes alive."""
    found = yield from survivors(game.rules, game.moves)
    sizes = yield from found.partition(guess)
    yield from found.filter(guess, sizes.index(max(sizes)))  # Of equals, the fewest bulls.
    most = yield from found.count()
    return next(found.codes(Rng(game.seed).below(most)))
