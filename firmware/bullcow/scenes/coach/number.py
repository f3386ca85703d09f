"""Asks for a puzzle's number."""

from __future__ import annotations

from bullcow.core.solver.puzzle import FIRST, LAST
from bullcow.destination import Go
from bullcow.scenes.numbering import Numbering


class Number(Numbering):
    title = "Puzzle number"

    def enter(self, back: Go) -> None:
        self.offer(FIRST + 1, back)

    def about(self) -> tuple[str, str]:
        return "The first digit is the", "size: 1 small to 3 large"

    def fault(self, code: bytes) -> str:
        return "" if FIRST <= self.number() <= LAST else "Numbers run 1000 to 3999"

    def take(self, code: bytes) -> Go:
        return Go("coach.build", self.number(), "numbered")
