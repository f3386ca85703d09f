"""Reads a trail backwards, to keep only the steps that a conclusion rests on."""

from __future__ import annotations

from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, at, flip, has, on, opposite, parts
from bullcow.core.reasoner.step import LAST_PLACE, NO_PLACE, PLACE_TAKEN, SAME_DIGIT, Step
from bullcow.core.reasoner.trail import DIGITS, bounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.trail import Count, Trail


def step_of(sheet: bytearray, count: Count, facts: list[int]) -> Step:
    """A count gives its facts, or breaks, because of those of its marks that are false."""
    technique, rows, marks, _ = count
    because = [opposite(mark) for mark in marks if on(sheet, opposite(mark))]
    return Step(technique, rows, facts, because)


def _tie_step(sheet: bytearray, digit: int, places: int, facts: list[int]) -> Step:
    """Why a digit's tie gives its fact, or with no facts, why it breaks."""
    placed, possible, least, most = bounds(sheet, digit, places)
    cells = [at(digit, place) for place in range(places)]
    taken = [cell for cell in cells if on(sheet, cell)]
    barred = [opposite(cell) for cell in cells if on(sheet, opposite(cell))]
    # The marks that set the fewest copies, and those that set the most.
    floor = [has(digit, least)] if least > placed else taken
    crowded = possible < most or most == places
    ceiling = barred if crowded else [opposite(has(digit, most + 1))]
    if not facts:
        return Step(LAST_PLACE if crowded else SAME_DIGIT, (), facts, floor + ceiling)
    technique, because = {
        NOT_AT: (SAME_DIGIT, taken + ceiling),
        AT: (LAST_PLACE, floor + barred),
        LACKS: (NO_PLACE if crowded else SAME_DIGIT, ceiling),
        HAS: (SAME_DIGIT, floor),
    }[parts(facts[0])[1]]
    return Step(technique, (), facts, because)


def cause_step(trail: Trail, sheet: bytearray, cause: int, facts: list[int]) -> Step:
    """The step by which one of a trail's causes gave `facts`, when it knew `sheet`."""
    if cause < DIGITS:
        return _tie_step(sheet, cause, trail.rules.places, facts)
    return step_of(sheet, trail.counts[cause - DIGITS], facts)


def trace(trail: Trail, start: int, wanted: set[int]) -> Job[list[Step]]:
    """The steps worth telling that lead to the `wanted` marks, from the trail's mark `start` on.

    Leaves in `wanted` the earlier marks that they rest on.
    """
    sheet = trail.sheet[:]
    steps: list[Step] = []
    last_cause = None
    for index in range(len(trail.marks) - 1, start - 1, -1):
        mark, cause = trail.marks[index], trail.causes[index]
        flip(sheet, mark)
        if mark not in wanted:
            continue
        wanted.remove(mark)
        if cause is None:
            continue
        step = cause_step(trail, sheet, cause, [mark]) if isinstance(cause, int) else cause
        wanted.update(step.because)
        if step.technique > PLACE_TAKEN:
            if cause != last_cause or step.technique != steps[0].technique:
                steps.insert(0, step)
            elif step is not cause:
                steps[0].facts = step.facts + steps[0].facts
                steps[0].because = step.because
            last_cause = cause
        yield
    return steps
