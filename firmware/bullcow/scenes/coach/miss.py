"""Why an answer to a ladder's puzzle is wrong, without a word of the code."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.core.game.rules import spell
from bullcow.core.reasoner.noted import noted
from bullcow.scenes.talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Task


class Miss(Talk):
    title = "Not quite"
    last_words = "retry"

    def enter(self, code: bytes) -> None:
        game = self.session.game
        self.back = self.session.mode.phase()
        opening = "%s is not the code. See why, and then try again." % spell(code)
        self.open(game, [Page(opening)], self._explain(code), noted(game))

    def _explain(self, code: bytes) -> Task:
        moves = self.session.game.moves
        self.add((yield from self.run("coach.telling", "clash", moves, code)))
        return None
