"""A puzzle chosen by its number. It never counts."""

from __future__ import annotations

from bullcow.core.solver.grades import PER_GRADE
from bullcow.destination import Go
from bullcow.modes.puzzle import Puzzle


class Numbered(Puzzle):
    def settle(self) -> None:
        pass

    def onward(self) -> Go:
        grade, number = divmod(self.session.game.number, PER_GRADE)
        return Go("coach.build", grade * PER_GRADE + (number + 1) % PER_GRADE, "numbered")
