"""The pages that speak of one code."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page
from bullcow.core.game.rules import score, spell
from bullcow.core.reasoner.marks import bulls_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move


def trial(moves: list[Move], code: bytes) -> Page:
    """The rows that `code` breaks; or if none, that it is the one code left."""
    name = spell(code)
    page = Page("Only %s fits. Check it: every row would get just what it got." % name)
    page.heads = "Row", "Got", "If " + name
    page.table = [
        (row + 1, guess, (answer, score(code, guess))) for row, (guess, answer) in enumerate(moves)
    ]
    page.rows = broken = [row - 1 for row, _, answers in page.table if answers[0] != answers[1]]
    if broken:
        which = "the marked rows" if broken[1:] else "row~%d" % (broken[0] + 1)
        page.text = "%s can't be the code: %s would have got different chips." % (name, which)
        page.tone = BROKEN
    return page


def solved(code: bytes, notes: bytes) -> Page:
    """For notes that spell out a code."""
    page = Page("Every place is filled: the code is %s." % spell(code), (), (), bulls_of(code))
    page.notes = notes
    return page
