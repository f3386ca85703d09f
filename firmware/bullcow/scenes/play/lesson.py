"""A guided Box 3 game: each answer is put into words, and a guess is suggested."""

from __future__ import annotations

from bullcow.core.game.rules import BULL, spell
from bullcow.core.solver.candidates import survivors
from bullcow.scenes.turn import Turn
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.guide import guide
from bullcow.ui.parts.rows import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.scenes.scene import Task
    from bullcow.ui.paint.screen import Screen


class Lesson(Turn):
    advice = ""

    def ponder(self) -> Task:
        found = yield from survivors(self.game.rules, self.game.moves)
        self.left = left = yield from found.count()
        code = spell(next(found.codes(left // 2)))
        self.advice = "%d codes fit. Try %s" % (left, code) if left > 1 else "Only %s fits!" % code
        return None

    def view(self, screen: Screen) -> None:
        header(screen, "Your first game", self.status())
        guide(screen, self.session, self.entry, self.landed, self._words())

    def _words(self) -> Sequence[str]:
        if not self.game.moves:
            return "I hid 3 digits,", "1-3, may repeat."
        if self.landed != ALL:
            return ()
        bulls, cows = divmod(self.game.moves[-1][1], BULL)
        advice = self.advice if self.left else ""
        return "%d in the right place" % bulls, "%d in the wrong place" % cows, advice
