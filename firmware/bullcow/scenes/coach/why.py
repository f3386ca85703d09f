"""One guess of a review, beside the better one."""

from __future__ import annotations

from bullcow.core.game.game import Game
from bullcow.core.game.rules import spell
from bullcow.scenes.talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.solver.judgement import Judgement
    from bullcow.destination import Go
    from bullcow.scenes.scene import Task


class Why(Talk):
    def enter(self, played: Game, row: int, judged: Judgement, back: Go) -> None:
        game = Game(played.rules, b"")
        game.moves, move = played.moves[:row], played.moves[row]
        self.title, self.back = "Guess %d: %s" % (row + 1, spell(move[0])), back
        self.open(game, [], self._compare(game, move, judged))

    def _compare(self, game: Game, move: Move, judged: Judgement) -> Task:
        self.add(
            (yield from self.run("coach.comparison", "compare", game, move[0], move[1], judged))
        )
        return None
