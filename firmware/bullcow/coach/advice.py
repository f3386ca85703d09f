"""The hint that shows the codes that fit, and how a guess would tell them apart."""

from __future__ import annotations

from bullcow.coach.codes import listing, table
from bullcow.coach.page import FEW, Page
from bullcow.coach.trial import trial
from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import spell
from bullcow.core.solver.breaker import advise
from bullcow.core.solver.candidates import survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def advice(game: Game) -> Job[tuple[list[Page], bytes]]:
    """The pages, and the guess."""
    found = yield from survivors(game.rules, game.moves)
    guess = yield from advise(game.rules, game.moves, game.seed, game.hard, found)
    listed = yield from listing(game, found)
    sizes = yield from found.partition(guess)
    size, worst, name = listed.fitting, max(sizes), spell(guess)
    if size == 1:
        return [trial(game.moves, guess)], guess
    if size <= FEW:
        listed.text = "Only these %d codes fit every row. A good guess tells them apart." % size
        text = "Try %s. The chips you get will show which of these is the code." % name
        if worst > 1:
            text = "Try %s. The chips you get will leave at most %d of these codes." % (name, worst)
        page = table(text, listed, [guess], ["Chips"])
    else:
        listed.text = "%d codes fit every row. A good guess will leave few of them." % size
        page = Page("Try %s. Whatever chips it gets, at most %d codes are left." % (name, worst))
        if worst == 1:
            page.text = "Try %s. Whatever chips it gets, just one code is left." % name
        page.charts = [("Chips", sizes, -1)]
    if contradicted(game.moves, guess):
        listed.text = (
            "%d codes fit every row. To split them, I would test one that does not." % size
        )
    page.title = "Try " + name
    return [listed, page] if game.moves else [page], guess
