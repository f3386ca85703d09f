"""Chooses a puzzle: by grade, by number or from the ladder."""

from __future__ import annotations

from bullcow.core.solver.grades import first_from
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, HAPPY
from bullcow.ui.parts.listing import Item
from bullcow.wording import GRADES

_ABOUT = ("3 digits, a row at a time", "4 digits, comparing rows", "4 digits, with supposing")
_FACES = (COW_FACE + HAPPY, COW_FACE, BULL_FACE)


class Puzzle(Menu):
    title = "Puzzle"
    face = BULL_FACE

    def enter(self, cursor: int = -1) -> None:
        self.cursor = cursor if cursor >= 0 else self.session.grade

    def items(self) -> list[Item]:
        numbers = map(first_from, self.session.puzzles)
        items = [
            Item(grade, about, Go("coach.build", number), value="#%d" % number, face=face)
            for grade, about, number, face in zip(GRADES, _ABOUT, numbers, _FACES)
        ]
        by_number = Go("coach.number", Go("coach.puzzle", len(items)))
        return items + [
            Item("By number", "Race friends on one puzzle", by_number),
            Item("Ladder", "Learn, and win stars", Go("coach.ladder"), face=COW_FACE + HAPPY),
        ]
