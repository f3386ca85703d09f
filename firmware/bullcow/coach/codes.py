"""Pages of the codes that fit."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.core.game.rules import score
from bullcow.core.solver.candidates import survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.solver.candidates import Candidates

MOST_LISTED = 15


def listing(game: Game, found: Candidates | None = None) -> Job[Page]:
    """The first few, with no words yet. A caller may have `found` them already."""
    found = found or (yield from survivors(game.rules, game.moves))
    page = Page("")
    page.fitting = yield from found.count()
    page.codes = list(found.ranked(range(MOST_LISTED)))
    return page


def table(text: str, listed: Page, guesses: list[bytes], heads: list[str]) -> Page:
    """What each listed code answers to `guesses`. Equal answers to the first stand together."""
    page = Page(text)
    page.heads = ["Code"] + heads
    order = sorted([(-score(code, guesses[0]), code) for code in listed.codes])
    page.table = [(0, code, [score(code, guess) for guess in guesses]) for _, code in order]
    return page
