"""The day's challenge, on the one try that counts towards the streak."""

from __future__ import annotations

from bullcow.core.records import days
from bullcow.modes.challenge import Challenge, ChallengeWords


class DailyWords(ChallengeWords):
    def remark(self) -> str:
        streak = days.streak(self.session.records, self.session.game.day)
        return "Streak: %d" % streak if streak else ""


class Daily(Challenge):
    wording = DailyWords

    def settle(self) -> None:
        game = self.session.game
        days.count(self.session.records, game.day, game.won())

    def at_stake(self) -> bool:
        return bool(self.session.game.moves) and not self.session.game.over()
