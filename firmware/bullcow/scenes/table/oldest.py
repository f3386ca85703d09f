"""Asks who is oldest, since they guess first."""

from __future__ import annotations

from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go


class Oldest(Menu):
    title = "Who is oldest?"

    def enter(self, way: str, back: Go) -> None:
        self.way, self.back = way, back
        self.cursor = self.session.setup.oldest - 1  # Seat 0, the youngest, is not listed.

    def items(self) -> list[Item]:
        return [
            Item(
                self.session.name(seat),
                "The oldest guesses first",
                bound(self._take, seat),
                value="seat %d" % (seat + 1),
                seat=seat,
            )
            for seat in range(1, self.session.setup.seats)
        ]

    def _take(self, seat: int) -> Go:
        table = self.session.table = self.session.setup
        table.oldest, table.way = seat, self.way
        return self.start(table.way, table.rules)
