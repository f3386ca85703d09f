"""Asks who leaves the table, or who comes back to it."""

from __future__ import annotations

from bullcow.core.game.scorekeeping import come_or_go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go

_FAULTS = ("", "A match needs two seats", "Somebody has to guess", "The decider needs them")


class Seats(Menu):
    def enter(self, leaving: bool, resume: Go, back: Go) -> None:
        assert self.session.match
        self.match, self.leaving = self.session.match, leaving
        self.resume, self.back = resume, back
        self.title = "Who sits out?" if leaving else "Who rejoins?"

    def items(self) -> list[Item]:
        return [
            Item(
                self.session.name(seat),
                "Rounds won are kept",
                bound(self._take, seat),
                value="seat %d" % (seat + 1),
                seat=seat,
            )
            for seat in range(self.match.seats)
            if self.match.plays(seat) == self.leaving
        ]

    def _take(self, seat: int) -> Go | None:
        session, game, match = self.session, self.session.game, self.match
        # A code of the device's that nobody has tried is as good as the next one.
        playing = not game.over() and bool(game.moves or not match.device_makes)
        fault = come_or_go(match, seat, playing)
        if fault:
            self.refuse(_FAULTS[fault])
            return None
        if game.over():
            session.draft = b""  # A secret half dialled may be another maker's now.
        else:
            session.reseat(bytes([session.guesser(row) for row in range(len(game.moves))]))
        news = " sits out" if self.leaving else " is back"
        if playing and not (self.leaving or match.plays(seat, session.leg)):
            news = " joins next round"
        self.services.notify(session.name(seat) + news)
        self.services.save(final=True)
        return self.resume
