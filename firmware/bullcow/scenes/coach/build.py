"""Builds a puzzle from its number, with a tip to read meanwhile."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.solver.puzzle import make
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import A, B
from bullcow.ui.paint.layout import LINE, MASCOT, PADDING
from bullcow.ui.paint.theme import BULL_FACE, CALM, COW_FACE, DIM, HAPPY
from bullcow.ui.parts.frame import header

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
_APART = 6 * LINE  # The mascots.


class Build(Scene):
    def enter(self, number: int, mode: str = "puzzle") -> None:
        self.number = self.tip = number
        self.job = self._build(mode)

    def actions(self) -> list[Action]:
        return [(A, "next tip", self._next_tip), (B, "cancel", Go("coach.puzzle"))]

    def _next_tip(self) -> None:
        self.tip += 1

    def _build(self, mode: str) -> Task:
        session = self.session
        game = yield from make(self.number)
        session.grade = self.number // 1000 - 1
        session.begin(mode, game.rules)
        session.adopt(game)
        self.services.save()
        self.sound(tunes.START)
        return session.mode.phase()

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        faces, words = body.stack(MASCOT, 2 * LINE + PADDING)
        header(screen, "Puzzle %d" % self.number)
        bull, cow = (HAPPY, CALM) if self.tip % 2 else (CALM, HAPPY)
        screen.mascot(body.middle - _APART // 2 - MASCOT, faces, BULL_FACE + bull)
        screen.mascot(body.middle + _APART // 2, faces, COW_FACE + cow)
        screen.center(faces + LINE, "Thinking...", DIM)
        screen.panel(body.band(words, 2 * LINE + PADDING))
        for index, line in enumerate(_TIPS[self.tip % len(_TIPS)]):
            screen.line(body, words + PADDING // 2 + index * LINE, line)
