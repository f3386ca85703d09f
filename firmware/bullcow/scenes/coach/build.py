"""Builds a puzzle from its number, with a tip to read meanwhile."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.records.records import PER_GRADE
from bullcow.core.solver.grades import first_from
from bullcow.core.solver.puzzle import make
from bullcow.destination import Go
from bullcow.scenes import shelf
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import A, B
from bullcow.ui.paint.theme import CALM, HAPPY
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.tip import tip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_TIPS = (
    ("Start with the row that", "has the fewest chips."),
    ("Bulls plus cows is how", "many digits are right."),
    ("Compare two rows that", "are nearly the same."),
    ("Stuck? Suppose a digit", "is in, and count again."),
)


class Build(Scene):
    def enter(self, number: int, mode: str = "puzzle") -> Go | None:
        """One that counts is the first from `number` that fits its grade."""
        number = first_from(number) if mode == "puzzle" else number
        if shelf.is_aside(self.session, "puzzle", number):
            return shelf.take_up(self.services)
        self.number = self.tip = number
        self.job = self._build(mode)
        return None

    def actions(self) -> list[Action]:
        return [(A, "next tip", self._next_tip), (B, "cancel", Go("coach.puzzle"))]

    def _next_tip(self) -> None:
        self.tip += 1

    def _build(self, mode: str) -> Task:
        session = self.session
        game = yield from make(self.number)
        session.grade = self.number // PER_GRADE - 1
        session.begin(mode, game.rules)
        session.adopt(game)
        self.services.save()
        self.sound(tunes.START)
        return session.mode.phase()

    def view(self, screen: Screen) -> None:
        header(screen, "Puzzle %d" % self.number)
        moods = (HAPPY, CALM) if self.tip % 2 else (CALM, HAPPY)
        tip(screen, _TIPS[self.tip % len(_TIPS)], *moods)
