"""A challenge: the Classic code that a number gives on every device."""

from __future__ import annotations

from bullcow.core.game import challenge
from bullcow.core.game.game import Game
from bullcow.core.records import days
from bullcow.destination import Go
from bullcow.modes.mode import Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session


def begin(session: Session, number: int, today: int | None) -> Go:
    """Start a challenge. The day's own is the counted try however it was reached."""
    name, game = "challenge", Game(challenge.RULES, challenge.secret(number), number, number)
    if today and number == challenge.of_day(today) and not days.tried(session.records, today):
        name, game.day = "daily", today
    session.begin(name, challenge.RULES)
    session.adopt(game)
    return session.mode.phase()


class ChallengeWords(Words):
    onward = "card"

    def name(self) -> str:
        return "Challenge %04d" % self.session.game.number


class Challenge(Mode):
    wording = ChallengeWords
    routes = Routes(result=Go("play.challenge_card"))
    has_hints = False  # It is a race.
    link_kind = "challenge"

    def could_be(self, game: Game) -> bool:
        return game.secret == challenge.secret(game.number) and super().could_be(game)

    def onward(self) -> Go:
        return self.routes.result
