"""The sly maker, who changes the secret but never contradicts an answer."""

from __future__ import annotations

from bullcow.core.candidates import survivors
from bullcow.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game import Game
    from bullcow.core.jobs import Job


def dodge(game: Game, guess: bytes) -> Job[bytes]:
    """Return a secret whose answer to `guess` keeps the most codes alive."""
    found = yield from survivors(game.rules, game.moves)
    sizes = yield from found.partition(guess)
    most = max(sizes)
    yield from found.filter(guess, sizes.index(most))  # Of equals, the fewest bulls.
    return next(found.codes(Rng(game.seed).below(most)))
