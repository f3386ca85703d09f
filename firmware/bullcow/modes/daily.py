"""The day's challenge, on the one try that counts towards the streak."""

from __future__ import annotations

from bullcow.core.records import days
from bullcow.core.records.records import NO_SKILL, packed_past
from bullcow.modes.challenge import Challenge, ChallengeWords

_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"


def date(day: int) -> str:
    year, month, day = days.date_of(day)
    return "%d %s %d" % (day, _MONTHS[3 * month - 3 : 3 * month], year)


class DailyWords(ChallengeWords):
    def label(self) -> str:
        return "Daily, " + date(self.session.game.day)[: -len(" 2000")]

    def remark(self) -> str:
        streak = days.streak(self.session.records, self.session.game.day)
        return "Streak: %d" % streak if streak else ""


class Daily(Challenge):
    wording = DailyWords

    def settle(self) -> None:
        game, records = self.session.game, self.session.records
        days.count(records, game.day, game.won())
        if not days.tried(records, game.day + 1) or not records.day_card:  # Or that is the latest.
            records.day_card = packed_past(NO_SKILL, "", game)
