"""A challenge: the Classic code that a number gives on every device.

Only a number's first game counts. A later one is a replay, in which `Game.shown` is set.
"""

from __future__ import annotations

from bullcow.core.game import challenge
from bullcow.core.records import challenges
from bullcow.destination import Go
from bullcow.modes.mode import GRADED, KEPT, Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game


class ChallengeWords(Words):
    onward = "card"

    def name(self) -> str:
        game = self.session.game
        return "%s %04d" % ("Replay" if game.shown else "Challenge", game.number)

    def remark(self) -> str:
        return "Not counted" if self.session.game.shown else ""


class Challenge(Mode):
    wording = ChallengeWords
    routes = Routes(result=Go("play.challenge_card"))
    has_hints = False  # It is a race.
    link_kind = "challenge"

    def could_be(self, game: Game) -> bool:
        return game.secret == challenge.secret(game.number) and super().could_be(game)

    def keeping(self) -> int:
        return KEPT if self.session.game.shown else GRADED

    def settle(self) -> None:
        game = self.session.game
        if not game.shown:
            challenges.count(self.session.records, game.number, game.won())

    def at_stake(self) -> bool:
        game = self.session.game
        return bool(game.moves) and not game.shown

    def onward(self) -> Go:
        return self.routes.result
