"""The guided game that ends How to play."""

from __future__ import annotations

from bullcow.core.records.records import TUTORIAL
from bullcow.modes.mode import KEPT, Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go


class LessonWords(Words):
    def label(self) -> str:
        return "Tutorial"

    def remark(self) -> str:
        return "Next, try Puzzle > Ladder" if self.session.game.won() else ""


class Lesson(Mode):
    wording = LessonWords
    routes = Routes("play.lesson")
    has_hints = False

    def onward(self) -> Go:
        self.session.begin("solo", self.session.game.rules)
        return self.session.mode.deal()

    def keeping(self) -> int:
        return KEPT

    def settle(self) -> None:
        self.session.records.other(TUTORIAL, self.session.game.won())
