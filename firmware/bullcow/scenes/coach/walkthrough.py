"""A puzzle solved step by step, while the coach's notes fill in."""

from __future__ import annotations

from bullcow.coach.trial import solved
from bullcow.core.game.game import Game
from bullcow.destination import Go
from bullcow.scenes.think import Think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Task


class Walkthrough(Think):
    title = "Walkthrough"

    def enter(self) -> None:
        played = self.session.game
        game = Game(played.rules, played.secret)
        game.moves = played.moves[: played.given]
        self.think(self._walk(game), self.session.mode.routes.result)

    def _walk(self, game: Game) -> Task:
        proof = yield from self.run("core.reasoner.proof", "prove", game.rules, game.moves)
        steps = yield from self.run(
            "core.reasoner.coach", "walkthrough", game.rules, game.moves, proof
        )
        pages = yield from self.run("coach.telling", "walk", game, steps)
        pages.append(solved(game.secret, pages[-1].notes))
        return Go("coach.pages", game, pages, self.title, self.back)
