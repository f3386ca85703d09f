"""A puzzle solved step by step, while the coach's notes fill in."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.coach.trial import solved
from bullcow.core.game.game import Game
from bullcow.scenes.talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Task


class Walkthrough(Talk):
    title = "Walkthrough"

    def enter(self) -> None:
        played = self.session.game
        game = Game(played.rules, played.secret)
        game.moves = played.moves[: played.given]
        self.back = self.session.mode.routes.result
        self.begin(game, [])

    def begin(self, game: Game, opening: list[str]) -> None:
        self.open(game, [Page(text) for text in opening], self._walk(game))

    def _walk(self, game: Game) -> Task:
        proof = yield from self.run("core.reasoner.proof", "prove", game.rules, game.moves)
        steps = yield from self.run(
            "core.reasoner.coach", "walkthrough", game.rules, game.moves, proof
        )
        pages = yield from self.run("coach.telling", "walk", game, steps)
        self.add(pages + [solved(game.secret, pages[-1].notes)])
        return None
