"""What could have been known before a guess, and why it could not win if it ignored that."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.core.game.game import Game
from bullcow.core.game.rules import spell
from bullcow.scenes.talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Task

_FIGURES = (
    "Skill is how much a guess could expect to learn. The best gets 100.",
    "Luck is how much its answer happened to help. 50 is usual.",
)


class Why(Talk):
    def enter(self, row: int, back: Go) -> None:
        played = self.session.game
        game = Game(played.rules, played.secret)
        game.moves, guess = played.moves[:row], played.moves[row][0]
        self.title, self.back = "Guess %d: %s" % (row + 1, spell(guess)), back
        self.open(game, [], self._explain(game, guess))

    def _explain(self, game: Game, guess: bytes) -> Task:
        run = self.run
        proof = yield from run("core.reasoner.proof", "prove", game.rules, game.moves)
        known, refuted = yield from run("coach.reasoning", "look_back", game, guess, proof)
        pages = yield from run("coach.telling", "look_back", game, guess, proof, refuted)
        self.first_summary = known
        self.add(pages + [Page(text) for text in _FIGURES])
        return None
