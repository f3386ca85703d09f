"""Chooses between the day's challenge and one by number, where the date is known."""

from __future__ import annotations

from bullcow.core.game.challenge import of_day
from bullcow.core.records import days
from bullcow.destination import Go
from bullcow.scenes import challenges, shelf
from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import BULL_FACE, HAPPY
from bullcow.ui.parts.listing import Item
from bullcow.wording import counted


class Challenge(Menu):
    title = "Challenge"
    face = BULL_FACE + HAPPY

    def enter(self, back: Go) -> None:
        self.back = back

    def items(self) -> list[Item]:
        today = self.services.today() or 0
        by_number = Go("menus.challenge_number", self.services.here)
        return [
            Item("Today", self._about(today), self._visit_today, value="#%04d" % of_day(today)),
            Item("By number", "Race friends on one code", by_number),
        ]

    def _about(self, today: int) -> str:
        records, number = self.session.records, of_day(today)
        if challenges.todays_game(self.services, number):
            return "Played: see your card"
        if days.tried(records, today):
            return "Played: now just for fun"
        if shelf.is_aside(self.session, "challenge", number):
            return "Go on with your try"
        streak = days.streak(records, today)
        return "Streak: " + counted(streak, "day") if streak else "One counted try a day"

    def _visit_today(self) -> Go:
        return challenges.visit(self.services, of_day(self.services.today() or 0))
