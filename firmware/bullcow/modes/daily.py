"""The day's challenge, on the one try that counts towards the streak."""

from __future__ import annotations

from bullcow.core.records.records import DAY_STREAK
from bullcow.modes.challenge import Challenge


class Daily(Challenge):
    is_daily = True

    def settle(self) -> None:
        self.session.records.end_day(self.session.game.won())

    def at_stake(self) -> bool:
        return not self.session.game.over()

    def remark(self) -> str:
        streak = self.session.records.counts[DAY_STREAK]
        return "Streak: %d" % streak if streak else ""
