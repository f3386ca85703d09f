"""The end of a challenge: each row's chips and the skill, with no digit that would spoil it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, RESULT, Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import SELECT, START, A, B
from bullcow.ui.paint.theme import BULL_FACE, DIM, GOLD, HAPPY, PINK, SAD
from bullcow.ui.parts.card import Faces, Words
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.ticket import Score, ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class ChallengeCard(Scene):
    wary = True
    skill: int | None = None  # Until it has been worked out.

    def enter(self) -> None:
        self.game = self.session.game
        self.sound(tunes.WIN if self.game.won() else tunes.LOSE)
        self.services.light(self.game.rules.places if self.game.won() else 0, 0)
        self.job = self._score()

    def _score(self) -> Task:
        game = self.game
        skill, _ = yield from self.run("core.solver.review", "sum_up", game)
        answers = [answer for _, answer in game.moves]
        self.skill, self.card = skill, (game.number, bool(game.day), answers, game.won(), skill)
        return None

    def actions(self) -> list[Action]:
        actions: list[Action] = [(A, "code", RESULT), (B, "menu", HOME)]
        if self.game.moves:
            actions.append((SELECT, "review", Go("coach.review")))
        return actions + self.services.offer(START, "share")

    def view(self, screen: Screen) -> None:
        game, mode, won = self.game, self.session.mode, self.game.won()
        header(
            screen, mode.words.heading(), "%s/%d" % (len(game.moves) if won else "X", game.tries())
        )
        ticket(
            screen,
            game,
            Faces(BULL_FACE + (HAPPY if won else SAD), grows=True),
            Words("Cracked!", ink=GOLD) if won else Words("Not cracked", ink=PINK),
            Score("Skill", self.skill),
            Words(mode.words.remark(), ink=DIM),
        )
