"""Sets up a table: its seats, rules and rounds."""

from __future__ import annotations

from bullcow.core.game.match import MAX_ROUNDS, NOBODY, usual_rounds
from bullcow.core.game.rules import PRESETS
from bullcow.destination import Go
from bullcow.scenes.menu import Menu, cycle
from bullcow.scenes.scene import bound
from bullcow.session import Table
from bullcow.ui.parts.listing import Item
from bullcow.wording import digits_in_force


class Setup(Menu):
    title = "Set up the table"
    back = Go("table.table")
    most_rows = 4 + NOBODY

    def enter(self, way: str, cursor: int = 0) -> None:
        self.way, self.cursor = way, cursor
        session, played = self.session, self.session.table
        if session.setup is played:  # Changes go to a copy, so that Rematch stays true.
            session.setup = copy = Table()
            copy.seats, copy.oldest = played.seats, played.oldest
            copy.rounds, copy.rules = played.rounds, played.rules
        self.table = session.setup

    def items(self) -> list[Item]:
        table, rules = self.table, self.table.rules
        digits = (
            digits_in_force(rules)
            if rules.nozero
            else "%d digits, %s" % (rules.places, digits_in_force(rules))
        )
        usual = "%d is usual" % usual_rounds(table.seats)
        items = [
            Item("Start", "Seat 1 is the youngest", self._start),
            Item("Players", "A team counts as one", value=str(table.seats), adjust=self._seats),
            Item("Rules", digits, self._list_rules, value=rules.name, adjust=self._rules),
            Item("Rounds", usual, value=str(table.rounds), adjust=self._rounds),
        ]
        for seat in range(table.seats):
            where = "Rename: left of seat %d" % seat if seat else "Rename: the youngest"
            rename, name = bound(self._rename, seat), self.session.name(seat)
            items.append(Item("Seat %d" % (seat + 1), where, rename, value=name, seat=seat))
        return items

    def _here(self) -> Go:
        return Go("table.setup", self.way, self.cursor)

    def _start(self) -> Go:
        if self.table.seats > 2:
            return Go("table.oldest", self.way, self._here())
        self.table.way, self.session.table = self.way, self.table
        return self.start(self.way, self.table.rules)

    def _seats(self, step: int) -> None:
        table = self.table
        seats = cycle(table.seats, step, 2, NOBODY)
        if table.rounds == usual_rounds(table.seats):
            table.rounds = usual_rounds(seats)
        table.seats, table.oldest = seats, seats - 1

    def _rules(self, step: int) -> None:
        index = PRESETS.index(self.table.rules) + step if self.table.rules in PRESETS else 0
        self.table.rules = PRESETS[index % len(PRESETS)]

    def _list_rules(self) -> Go:
        return Go("table.table_rules", self._here())

    def _rounds(self, step: int) -> None:
        self.table.rounds = cycle(self.table.rounds, step, 1, MAX_ROUNDS)

    def _rename(self, seat: int) -> Go:
        return Go("table.name", seat, self._here())
