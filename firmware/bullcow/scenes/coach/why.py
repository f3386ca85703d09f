"""One guess of a review, beside the better one."""

from __future__ import annotations

from bullcow.core.game.game import Game
from bullcow.core.game.rules import spell
from bullcow.destination import Go
from bullcow.scenes.think import Think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.solver.judgement import Judgement
    from bullcow.scenes.scene import Task


class Why(Think):
    def enter(self, played: Game, row: int, judged: Judgement, back: Go) -> None:
        game = Game(played.rules, b"")
        game.moves, move = played.moves[:row], played.moves[row]
        self.title = "Guess %d: %s" % (row + 1, spell(move[0]))
        self.think(self._compare(game, move, judged), back)

    def _compare(self, game: Game, move: Move, judged: Judgement) -> Task:
        pages = yield from self.run("coach.comparison", "compare", game, move[0], move[1], judged)
        return Go("coach.comparison", game, pages, self.title, self.back)
