"""Asks who is oldest, since they guess first."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import OLDEST, SEATS, WAY
from bullcow.ui.theme import ICONS, NIGHT, SEAT_INKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item
    from bullcow.ui.screen import Screen


class Oldest(Menu):
    title = "Who is oldest?"
    back = "setup"

    def enter(self) -> None:
        self.cursor = self.session.settings[OLDEST] - 1  # Seat 0, the youngest, is not listed.

    def items(self) -> list[Item]:
        return [
            (self.session.name(seat), "seat %d" % (seat + 1), "The oldest guesses first")
            for seat in range(1, self.session.settings[SEATS])
        ]

    def adorn(self, screen: Screen, index: int, y: int) -> None:
        ink = NIGHT if index == self.cursor else SEAT_INKS[index + 1]
        screen.sprite(94, y + 1, ICONS, index + 1, ink)

    def choose(self) -> str | None:
        settings = self.session.settings
        settings[OLDEST] = self.cursor + 1
        settings[WAY] = self.app.memo["mode"]
        return self.start(settings[WAY], self.session.table_rules)
