"""Chooses between the day's challenge and one by number, where the date is known."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.challenge import of_day
from bullcow.core.records import days
from bullcow.destination import Go
from bullcow.modes.challenge import begin
from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import BULL_FACE, HAPPY
from bullcow.ui.parts.listing import Item


class Challenge(Menu):
    title = "Challenge"
    face = BULL_FACE + HAPPY

    def enter(self, back: Go) -> None:
        self.back = back

    def items(self) -> list[Item]:
        today = self.services.today() or 0
        streak = days.streak(self.session.records, today)
        about = "One counted try a day"
        if days.tried(self.session.records, today):
            about = "Played: now just for fun"
        elif streak:
            about = "Streak: %d day%s" % (streak, "s" * (streak > 1))
        return [
            Item("Today", about, self._play_today, value="#%04d" % of_day(today)),
            Item(
                "By number",
                "Race friends on one code",
                Go("menus.challenge_number", self.services.here),
            ),
        ]

    def _play_today(self) -> Go:
        today = self.services.today() or 0
        goal = begin(self.session, of_day(today), today)
        self.sound(tunes.START)
        self.services.save()
        return goal
