"""Duel: a match against the device."""

from __future__ import annotations

from bullcow.core.game.match import Match
from bullcow.core.records.records import duel_row
from bullcow.destination import Go
from bullcow.modes.contest import Contest
from bullcow.session import DUEL_ROUNDS, LEVEL

_DEVICE, _PLAYER = range(2)  # Seat 0 makes the first code, so the player breaks first.
_WON, _TIED, _LOST = range(3)


class Duel(Contest):
    seat_names = ("Robot", "You")
    device_seat = _DEVICE
    can_fix = False  # A duel goes into the records as it was played.

    def new_match(self) -> Match:
        return Match(2, self.session.settings[DUEL_ROUNDS], _PLAYER, False)

    def _watching(self) -> bool:
        return self.session.breakers == [_DEVICE]

    def deal(self, secret: bytes = b"") -> Go:
        if not secret and self.match.side(len(self.match.results)) == _DEVICE:
            return Go("table.secret")
        return super().deal(secret)

    def phase(self) -> Go:
        if self._watching() and not self.session.game.over():
            return Go("play.watch")
        return super().phase()

    def settle(self) -> None:
        super().settle()
        if self.match.over():
            leaders = self.match.leaders()
            self._count(_TIED if len(leaders) > 1 else _WON if _PLAYER in leaders else _LOST)

    def add_decider(self) -> None:
        super().add_decider()
        self._count(_TIED, -1)  # The decider's result will stand instead, if it has one.

    def at_stake(self) -> bool:
        return bool(self.session.game.moves or self.match.results) and not self.match.standing()

    def leave(self) -> None:
        if self.at_stake():
            self._count(_LOST)
        elif self.match.deciders and not self.match.over():
            self._count(_TIED)

    def can_give_up(self) -> bool:
        return super().can_give_up() and not self._watching()

    def _count(self, outcome: int, amount: int = 1) -> None:
        self.session.records.add(duel_row(self.session.settings[LEVEL]) + outcome, amount)

    def heading(self) -> str:
        return "Your turn"

    def remark(self) -> str:
        return super().remark() if self._watching() else "You score %d" % self.match.results[-1]

    def glad(self) -> bool:
        return super().glad() != self._watching()
