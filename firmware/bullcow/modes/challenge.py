"""A challenge: the Classic code that a number gives on every device. The seed is that number."""

from __future__ import annotations

from bullcow.core.game import challenge
from bullcow.core.game.game import Game
from bullcow.core.records.records import LAST_DAY
from bullcow.destination import Go
from bullcow.modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session


def uncounted(session: Session, today: int) -> bool:
    """Whether the day's one counted try is still to come."""
    return session.records.counts[LAST_DAY] != today


def begin(session: Session, number: int, today: int | None) -> Go:
    """Start a challenge. The day's own is the counted try however it was reached."""
    name = "challenge"
    if today is not None and number == challenge.of_day(today) and uncounted(session, today):
        name = "daily"
        session.records.begin_day(today)
    session.begin(name, challenge.RULES)
    session.adopt(Game(challenge.RULES, challenge.secret(number), number))
    return session.mode.phase()


class Challenge(Mode):
    result = Go("play.challenge_card")
    has_hints = False  # It is a race.
    link_kind = "challenge"
    onward_words = "card"

    def could_be(self, game: Game) -> bool:
        return game.secret == challenge.secret(game.seed) and super().could_be(game)

    def onward(self) -> Go:
        return self.result

    def heading(self) -> str:
        return "Challenge %04d" % self.session.game.seed

    def result_heading(self) -> str:
        return self.heading()
