"""Sets up a table: its seats, rules and rounds."""

from __future__ import annotations

from bullcow.core.match import MAX_ROUNDS, usual_rounds
from bullcow.core.rules import PRESETS
from bullcow.menu import Menu
from bullcow.session import OLDEST, ROUNDS, SEATS, WAY
from bullcow.ui.theme import ICONS, NIGHT, SEAT_INKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item
    from bullcow.ui.screen import Screen

_START, _PLAYERS, _RULES, _ROUNDS, _FIRST_SEAT = range(5)


class Setup(Menu):
    title = "Set up the table"
    back = "table"

    def enter(self) -> None:
        self.cursor = self.app.memo["setup"]

    def items(self) -> list[Item]:
        session = self.session
        seats, rules = session.settings[SEATS], session.table_rules
        items = [
            ("Start", "", "Seat 1 is the youngest"),
            ("Players", "< %d >" % seats, "A team counts as one"),
            ("Rules", "< %s >" % rules.name, "%d digits, %s" % (rules.places, rules.summary())),
            ("Rounds", "< %d >" % session.settings[ROUNDS], "%d is usual" % usual_rounds(seats)),
        ]
        for seat in range(seats):
            where = "Left of seat %d. A renames" % seat if seat else "The youngest. A renames"
            items.append(("Seat %d" % (seat + 1), session.name(seat), where))
        return items

    def adorn(self, screen: Screen, index: int, y: int) -> None:
        seat = index - _FIRST_SEAT
        if seat >= 0:
            screen.sprite(
                94, y + 1, ICONS, seat, NIGHT if index == self.cursor else SEAT_INKS[seat]
            )

    def adjust(self, step: int) -> None:
        session, settings = self.session, self.session.settings
        if self.cursor == _PLAYERS:
            seats = 2 + (settings[SEATS] - 2 + step) % 7
            if settings[ROUNDS] == usual_rounds(settings[SEATS]):
                settings[ROUNDS] = usual_rounds(seats)
            settings[SEATS] = seats
            settings[OLDEST] = seats - 1
        elif self.cursor == _RULES:
            index = (
                PRESETS.index(session.table_rules) + step if session.table_rules in PRESETS else 0
            )
            session.table_rules = PRESETS[index % len(PRESETS)]
        elif self.cursor == _ROUNDS:
            settings[ROUNDS] = 1 + (settings[ROUNDS] - 1 + step) % MAX_ROUNDS

    def choose(self) -> str | None:
        settings, memo = self.session.settings, self.app.memo
        memo["setup"] = self.cursor
        if self.cursor == _START:
            if settings[SEATS] > 2:
                return "oldest"
            settings[WAY] = memo["mode"]
            return self.start(settings[WAY], self.session.table_rules)
        if self.cursor >= _FIRST_SEAT:
            memo["seat"] = self.cursor - _FIRST_SEAT
            return "name"
        return "pick" if self.cursor == _RULES else super().choose()
