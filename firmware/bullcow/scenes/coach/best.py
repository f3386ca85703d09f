"""Finds the best guess for a hint. The search needs more heap than that scene leaves."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import spell
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import COW_FACE, DIM
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Best(Scene):
    def enter(self) -> None:
        self.job = self._search()

    def actions(self) -> list[Action]:
        return [(B, "cancel", self.session.mode.routes.rows)]

    def _search(self) -> Task:
        game = self.session.game
        best, worst = yield from self.run("coach.best", "best_guess", game)
        left = "%d codes" % worst if worst > 1 else "1 code"
        if not worst:
            text = "It is the only code left."
        elif contradicted(game.moves, best):
            text = "It cannot win, but leaves %s at worst." % left
        else:
            text = "It leaves %s at worst." % left
        game.assisted, game.shown = True, bool(game.given)
        self.services.save()
        return Go("coach.hint", best, "Best guess: %s. %s" % (spell(best), text))

    def view(self, screen: Screen) -> None:
        header(screen, "Hints")
        card(screen, Faces(COW_FACE), Words("Thinking...", "Which would you try?", last_ink=DIM))
