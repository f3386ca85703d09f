"""Asks whose name is wrong, in the course of a match."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.ui.parts.listing import Item


class Rename(Menu):
    title = "Rename whom?"

    def enter(self, back: Go, cursor: int = 0) -> None:
        self.back, self.cursor = back, cursor

    def items(self) -> list[Item]:
        assert self.session.match
        return [
            Item(
                self.session.name(seat),
                "The score stays",
                Go("table.name", seat, Go("table.rename", self.back, seat)),
                value="seat %d" % (seat + 1),
                seat=seat,
            )
            for seat in range(self.session.match.seats)
        ]
