"""A puzzle chosen by its number. It is counted apart from those on offer."""

from __future__ import annotations

from bullcow.core.records.records import NUMBERED
from bullcow.core.solver.grades import PER_GRADE
from bullcow.destination import Go
from bullcow.modes.puzzle import Puzzle


class Numbered(Puzzle):
    def settle(self) -> None:
        self.session.records.other(NUMBERED, self.session.game.won())

    def onward(self) -> Go:
        grade, number = divmod(self.session.game.number, PER_GRADE)
        return Go("coach.build", grade * PER_GRADE + (number + 1) % PER_GRADE, "numbered")
