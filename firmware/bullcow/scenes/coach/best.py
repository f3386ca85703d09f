"""Finds the best guess for a hint. The search needs more heap than that scene leaves."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import spell
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import B
from bullcow.ui.paint.layout import LINE, MASCOT
from bullcow.ui.paint.theme import COW_FACE, DIM
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Best(Scene):
    def enter(self) -> None:
        self.job = self._search()

    def actions(self) -> list[Action]:
        return [(B, "cancel", Go(self.session.mode.rows_scene))]

    def _search(self) -> Task:
        from bullcow.core.solver.breaker import FAIR, choose
        from bullcow.core.solver.candidates import survivors

        game = self.session.game
        best = yield from self.solve(choose, game.rules, game.moves, game.seed)
        if game.hard and contradicted(game.moves, best):  # It would be refused.
            best = yield from self.solve(choose, game.rules, game.moves, game.seed, FAIR)
        yield None  # Until the loop has had a turn, the C stack can keep the search's codes alive.
        found = yield from self.solve(survivors, game.rules, game.moves)
        sizes = yield from self.solve(found.partition, best)
        worst = max(sizes[:-1])  # The last answer is the win.
        found.chunks.clear()
        left = "%d codes" % worst if worst > 1 else "1 code"
        if not worst:
            text = "It is the only code left."
        elif contradicted(game.moves, best):
            text = "It cannot win, but leaves %s at worst." % left
        else:
            text = "It leaves %s at worst." % left
        game.assisted = True
        self.services.save()
        return Go("coach.hint", best, "Best guess: %s. %s" % (spell(best), text))

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        face, words = body.stack(MASCOT, 2 * LINE)
        header(screen, "Hints")
        screen.mascot(body.middle - MASCOT // 2, face, COW_FACE)
        screen.center(words, "Thinking...")
        screen.center(words + LINE, "Which would you try?", DIM)
