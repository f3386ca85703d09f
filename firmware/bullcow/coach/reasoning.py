"""The job of a hint that needs the reasoner: which steps are worth telling next."""

from __future__ import annotations

from bullcow.core.reasoner.clerical import clerical_marks
from bullcow.core.reasoner.coach import Reasoner
from bullcow.core.reasoner.marks import on, opposite, strong
from bullcow.core.reasoner.pencil import summary, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step


def lead(
    game: Game, proof: bytes, clerical: bool, wrong: int | None
) -> Job[tuple[bytes, list[Step]]]:
    """A summary of the proved notes, and the steps from there to a digit that is in, out or placed.

    With a `wrong` mark, the steps disprove that instead. There are none if it would take a grind,
    except in a puzzle, which has no next guess to fall back on.
    """
    reasoner = Reasoner(game.rules, game.moves, proof)
    reasoner.brief = wrong is not None or not game.given
    trail, blank = reasoner.trail, reasoner.trail.save()
    yield from reasoner.learn((clerical_marks(game.moves) if clerical else []) + written(game)[0])
    if wrong is not None and on(trail.sheet, opposite(wrong)):
        trail.restore(blank)  # The notes say both, so they cannot be the reason.
    notes, unknown = summary(trail.sheet), reasoner.unknown()
    goals = [
        mark for mark in unknown if (strong(mark) if wrong is None else mark == opposite(wrong))
    ]
    return notes, (yield from reasoner.run(goals)) if goals else []
