"""Finds the easiest next step, and strings steps into explanations. See docs/coach.md.

Each job takes the rows' `proof`, from `proof.prove`. It says where a suppose can succeed, and
what is left for level 4.
"""

from __future__ import annotations

from bullcow.core.reasoner import counting, suppose
from bullcow.core.reasoner.marks import AT, listed, minor, on, parts, strong
from bullcow.core.reasoner.step import (
    BOOKKEEPING,
    DIGITS_SPENT,
    NO_COWS,
    OUTSIDE,
    SUPPOSE,
    TRY_CODES,
    Step,
)
from bullcow.core.reasoner.trace import trace
from bullcow.core.reasoner.trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job

# The techniques of a suppose's links. NO_COWS has given all that it can before any suppose.
_FOLLOWED = tuple(range(DIGITS_SPENT, NO_COWS)) + (OUTSIDE,)


def _beyond(sheet: bytes | bytearray, known: bytearray) -> list[int]:
    return listed(bytes([mask & ~seen for mask, seen in zip(sheet, known)]))


class Reasoner:
    """Reasons from the rows, one step at a time."""

    brief = False  # It gives up where no suppose reaches a goal directly.

    def __init__(self, rules: Rules, moves: list[Move], proof: bytes) -> None:
        self.trail = Trail(rules)
        self._moves = moves
        self._proof = proof
        self._watching = False

    def learn(self, marks: Sequence[int], step: Step | None = None) -> Job[None]:
        """Take in those of `marks` that the rows prove, and do the bookkeeping."""
        for mark in marks:
            if on(self._proof, mark):
                self.trail.add(mark, step)
        yield
        self.trail.settle()
        yield

    def unknown(self) -> list[int]:
        """The marks that the rows prove, and that it has yet to."""
        return _beyond(self._proof, self.trail.sheet)

    def find(self, goals: Sequence[int] = ()) -> Job[Step | None]:
        """The easiest step that adds something. A suppose aims at `goals` first."""
        trail, moves = self.trail, self._moves
        unknown = self.unknown()
        if not goals and all(map(minor, unknown)):
            return None
        for technique in range(DIGITS_SPENT, SUPPOSE):
            step = yield from counting.find(trail.rules, moves, trail.sheet, technique)
            if step:
                return step
        if not self._watching:
            self._watching = True
            for technique in _FOLLOWED:
                for count in counting.counts(trail.rules, moves, trail.sheet, technique):
                    trail.watch(count)
                    yield
        major = [mark for mark in unknown if not minor(mark)]
        for facts in (goals, major, [mark for mark in unknown if minor(mark)]):
            step = yield from suppose.find(trail, facts)
            if step or self.brief:
                return step
        facts = goals or [mark for mark in major if strong(mark)] or major
        return Step(TRY_CODES, range(len(moves)), facts[:1], ())

    def run(self, goals: Sequence[int] = ()) -> Job[list[Step]]:
        """Reason until one of `goals` is known, or all is. Returns the steps that this rests on."""
        trail = self.trail
        start = len(trail.marks)
        wanted: list[int] = []
        while not wanted:
            step = yield from self.find(goals)
            if not step and goals:
                return []
            if not step:
                found = [mark for mark in trail.marks[start:] if not minor(mark)]
                code = [mark for mark in listed(trail.sheet) if parts(mark)[1] == AT]
                wanted = code if len(code) == trail.rules.places else found
                break
            yield from self.learn(step.facts, step)
            wanted = [mark for mark in trail.marks[start:] if mark in goals][:1]
        steps: list[Step] = []
        for step in (yield from trace(trail, start, set(wanted))):
            if step.level == BOOKKEEPING:
                steps[-1].then = list(steps[-1].then) + [step]
            else:
                steps.append(step)
        return steps


def walkthrough(rules: Rules, moves: list[Move], proof: bytes) -> Job[list[Step]]:
    """The steps to the one code that fits, or else to all that the rows prove."""
    return Reasoner(rules, moves, proof).run()


def hardest(steps: list[Step]) -> int:
    """The hardest technique in a walkthrough. The easier ones alone cannot do without it."""
    return max([step.technique for step in steps] + [0])
