"""The pages that speak of one code."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page
from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import score, spell
from bullcow.core.reasoner.marks import bulls_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move


def trial(moves: list[Move], code: bytes) -> Page:
    """The first row that `code` breaks; or if none, that it is the one code left."""
    broken, name = contradicted(moves, code), spell(code)
    page = Page("Only %s fits. Check it: every row would get just what it got." % name)
    if broken:
        text = "If %s were the code, row~%d would get another answer. So it is not." % (
            name,
            broken,
        )
        page = Page(text, (broken - 1,))
        page.tone = BROKEN
    page.heads = "Row", "Got", "If " + name
    page.table = [
        (row + 1, guess, (answer, score(code, guess))) for row, (guess, answer) in enumerate(moves)
    ]
    return page


def solved(code: bytes, notes: bytes) -> Page:
    """For notes that spell out a code."""
    page = Page("Every place is filled: the code is %s." % spell(code), (), (), bulls_of(code))
    page.notes = notes
    return page
