"""Level 3: suppose the opposite of a fact, and follow one row at a time until something breaks."""

from __future__ import annotations

from bullcow.core.reasoner.marks import opposite, strong
from bullcow.core.reasoner.step import SUPPOSE, Step
from bullcow.core.reasoner.trace import cause_step, trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.trail import Trail

# What makes a step hard to follow, or of little use. Each mark that it rests on costs 1.
_LINK_COST = 4
_IDLE_COST = 16
_GOOD_ENOUGH = 3 * _LINK_COST  # Two links on a few marks.


def _refute(trail: Trail, fact: int) -> Job[Step | None]:
    before = trail.save()
    trail.add(opposite(fact))
    found = None
    if not trail.settle(rows=True):
        yield
        ending = cause_step(trail, trail.sheet, trail.broken, [])
        because = set(ending.because)
        chain = (yield from trace(trail, before[0], because)) + [ending]
        rows = sorted({row for link in chain for row in link.rows})
        found = Step(SUPPOSE, rows, [fact], sorted(because))
        found.chain = chain
    trail.restore(before)
    yield
    return found


def _useful(trail: Trail, fact: int) -> bool:
    """Whether the fact is strong, or leads to a strong one by one row at a time."""
    if strong(fact):
        return True
    before = trail.save()
    trail.add(fact)
    trail.settle(rows=True)
    useful = any(map(strong, trail.marks[before[0] :]))
    trail.restore(before)
    return useful


def find(trail: Trail, facts: Sequence[int]) -> Job[Step | None]:
    """A short suppose that proves one of `facts`, a useful one by preference.

    The trail must watch the rows' counts, and level 1 must have nothing left to add.
    """
    best, least = None, 0
    useful: list[int] = []
    idle: list[int] = []
    for fact in facts:
        (useful if _useful(trail, fact) else idle).append(fact)
        yield
    for penalty, group in ((0, useful), (_IDLE_COST, idle)):
        for fact in group:
            if best and least <= _GOOD_ENOUGH + penalty:
                return best
            found = yield from _refute(trail, fact)
            if found:
                cost = penalty + _LINK_COST * len(found.chain) + len(found.because)
                if not best or cost < least:
                    best, least = found, cost
    return best
