"""The end of a challenge: each row's chips and the skill, with no digit that would spoil it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.records.challenges import next_number
from bullcow.core.records.days import tried
from bullcow.destination import HOME, RESULT, Go
from bullcow.modes.daily import date
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import RIGHT, SELECT, START, A, B
from bullcow.ui.paint.theme import BULL_FACE, DIM, GOLD, HAPPY, PINK, SAD, WHITE
from bullcow.ui.parts.card import Faces, Words
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.ticket import Score, ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_HOUR = 60  # Minutes.


class ChallengeCard(Scene):
    wary = True
    skill: int | None = None  # Until it has been worked out.

    def enter(self, reopened: bool = False) -> None:
        self.game = game = self.session.game
        self.lines = [
            date(game.day) if game.day else "",
            self.session.mode.words.remark(),
            self._next(),
        ]
        if not reopened:
            self.sound(tunes.WIN if game.won() else tunes.LOSE)
        self.services.light(game.rules.places if game.won() else 0, 0)
        if game.shown:  # With the code known, there is no skill in finding it.
            self._offer(-1)
        else:
            self.job = self._score()

    def _next(self) -> str:
        game, today = self.game, self.services.today()
        if not game.day:
            return "" if game.shown else "Next: %04d" % next_number(self.session.records)
        if today is None or today > game.day:
            waits = today is not None and not tried(self.session.records, today)
            return "Next is ready" if waits else ""
        minutes = self.services.minutes_to_midnight() + 24 * _HOUR * (game.day - today)
        if minutes < _HOUR:
            return "Next in %d min" % minutes
        return "Next in %d h" % ((minutes + _HOUR // 2) // _HOUR)

    def _score(self) -> Task:
        records = self.session.records
        skill = yield from self.run("core.records.grading", "skill_of", records, self.game)
        self._offer(skill)
        return None

    def refit(self) -> None:
        """It keeps no layout."""

    def too_big(self) -> None:
        self._offer(-1)

    def _offer(self, skill: int) -> None:
        game = self.game
        self.skill = skill
        answers = [answer for _, answer in game.moves]
        self.card = game.number, self.lines[0], answers, game.won(), skill, game.shown

    def actions(self) -> list[Action]:
        game = self.game
        actions: list[Action] = [(A, "code", RESULT)]
        if game.moves:
            actions.append((SELECT, "review", Go("coach.review")))
        actions += self.services.offer(START, "share")
        if not game.day:
            actions.append((RIGHT, "next", Go("menus.challenge_number", HOME)))
        return actions + [(B, "menu", HOME)]

    def view(self, screen: Screen) -> None:
        game, won = self.game, self.game.won()
        tries = "%s/%d" % (len(game.moves) if won else "X", game.tries())
        header(screen, self.session.mode.words.heading(), tries)
        ticket(
            screen,
            game,
            Faces(BULL_FACE + (HAPPY if won else SAD), grows=True),
            Words("Cracked!", ink=GOLD) if won else Words("Not cracked", ink=PINK),
            Words("A replay", ink=WHITE) if game.shown else Score("Skill", self.skill),
            Words(*[line for line in self.lines if line], ink=DIM),
        )
