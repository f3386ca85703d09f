"""A puzzle solved step by step, while the coach's notes fill in."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.core.game.game import Game
from bullcow.core.game.rules import spell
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
        self.begin(game, ["Here is how the rows give the code, one step at a time."])

    def begin(self, game: Game, opening: list[str], closing: str = "") -> None:
        self.open(game, [Page(text) for text in opening], self._walk(game, closing))

    def _walk(self, game: Game, closing: str) -> Task:
        proof = yield from self.run("core.reasoner.proof", "prove", game.rules, game.moves)
        steps, notes = yield from self.run("coach.reasoning", "walk", game, proof)
        pages = yield from self.run("coach.telling", "walk", game.moves, steps, notes)
        ending = "Every place is filled: the code is %s.%s" % (spell(game.secret), closing)
        self.add(pages + [Page(ending)])
        return None
