"""The jobs that speak of a player's marks that are unproved or wrong."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page, fits
from bullcow.coach.words import Words, joined
from bullcow.core.reasoner.jotting import BLANK_SUMMARY, jotted
from bullcow.core.reasoner.marks import opposite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def hunches(game: Game, notes: bytes, marks: list[int]) -> Job[Page]:
    """That the rows have yet to prove the player's `marks`."""
    yield
    text = "Your notes say %s. That is not proved yet." % joined(Words(game.moves).clauses(marks))
    if not fits(text):
        text = "These marks of yours are not proved yet. I will not rely on them."
    page = Page(text, (), marks)
    page.notes, page.supposed = notes, jotted(game.rules, BLANK_SUMMARY, marks)
    return page


def wrong(game: Game, notes: bytes, mark: int) -> Job[tuple[Page, str]]:
    """That the rows disprove a mark; and a clause for what is so."""
    yield
    said, right = [Words(game.moves).clauses([one])[0] for one in (mark, opposite(mark))]
    page = Page("Your notes say %s, but that is wrong." % said, (), [mark])
    page.tone, page.notes = BROKEN, notes
    page.supposed = jotted(game.rules, BLANK_SUMMARY, [mark])
    return page, right
