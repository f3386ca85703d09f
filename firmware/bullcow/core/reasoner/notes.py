"""What the notes make of the marks that were written, and of what each row says by itself."""

from __future__ import annotations

from bullcow.core.reasoner.clerical import clerical_marks
from bullcow.core.reasoner.marks import (
    SHEET_BYTES,
    flip,
    on,
    opposite,
)
from bullcow.core.reasoner.noted import SUMMARY_BYTES, freshness
from bullcow.core.reasoner.pencil import summary, written
from bullcow.core.reasoner.trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job


def _over(under: bytearray, marks: Sequence[int]) -> bytearray:
    """A sheet with `marks` written over whatever is `under` them."""
    sheet = under[:]
    for mark in marks:
        if on(sheet, opposite(mark)):
            flip(sheet, opposite(mark))
        if not on(sheet, mark):
            flip(sheet, mark)
    return sheet


def _take(trail: Trail, marks: Sequence[int]) -> bool:
    """Add marks and their bookkeeping. If they cannot all be true, add none."""
    before = trail.save()
    for mark in marks:
        trail.add(mark)
    if trail.settle() and all(on(trail.sheet, mark) for mark in marks):
        return True
    trail.restore(before)
    return False


def _culprits(trail: Trail, marks: list[int]) -> Job[list[int]]:
    """Some of `marks` that cannot all be true, none of them to spare.

    The first mark to break those before it is one. Taken first, it shows up the next.
    """
    blank = trail.save()
    found: list[int] = []
    while _take(trail, found):
        for mark in marks:
            yield
            if not _take(trail, [mark]):
                found.append(mark)
                break
        trail.restore(blank)
    return found


def follow(game: Game, clerical: bool) -> Job[tuple[bytes, list[int]]]:
    """Bring the summary in a game's notes up to date.

    Returns a summary with the supposed marks too, and some marks that clash, if any do. A mark
    that clashes still shows, but nothing follows from it.
    """
    own, supposed = written(game)
    firm = (clerical_marks(game.moves) if clerical else []) + own
    yield
    trail = Trail(game.rules)
    blank, clash, summaries = trail.save(), False, []
    for marks, shown in ((firm, own), (supposed, own + supposed)):
        yield
        if not _take(trail, marks):
            clash = True
            for mark in marks:
                _take(trail, [mark])
                yield
        summaries.append(summary(_over(trail.sheet, shown)))
    game.notes = summaries[0] + (game.notes[SUMMARY_BYTES:] or bytes(SHEET_BYTES)) if firm else b""
    game.noted_for = freshness(game, clerical)
    trail.restore(blank)
    return summaries[1], (yield from _culprits(trail, firm + supposed)) if clash else []
