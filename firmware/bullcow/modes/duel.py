"""Duel: a match against the device."""

from __future__ import annotations

from bullcow.core.game.match import Match
from bullcow.core.records.records import DUEL_PAGE, duel_row
from bullcow.destination import Go
from bullcow.modes.contest import Contest, ContestWords
from bullcow.modes.mode import FORGOTTEN, GRADED
from bullcow.session import DUEL_ROUNDS, LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session

_DEVICE, _PLAYER = range(2)  # Seat 0 makes the first code, so the player breaks first.
_WON, _TIED, _LOST = range(3)


def _watching(session: Session) -> bool:
    return session.breakers == [_DEVICE]


class DuelWords(ContestWords):
    seats = ("Robot", "You")

    def label(self) -> str:
        return "Duel " + self.session.game.rules.name

    def heading(self) -> str:
        return "Your turn"

    def remark(self) -> str:
        return (
            super().remark() if _watching(self.session) else "You score %d" % self.match.results[-1]
        )

    def glad(self) -> bool:
        return super().glad() != _watching(self.session)


class Duel(Contest):
    wording = DuelWords
    device_seat = _DEVICE
    can_fix = False  # A duel goes into the records as it was played.

    def new_match(self) -> Match:
        return Match(2, self.session.settings[DUEL_ROUNDS], _PLAYER, False)

    def deal(self, secret: bytes = b"") -> Go:
        if not secret and self.match.side(len(self.match.results)) == _DEVICE:
            return Go("table.secret")
        return super().deal(secret)

    def phase(self) -> Go:
        if _watching(self.session) and not self.session.game.over():
            return Go("play.watch")
        return super().phase()

    def settle(self) -> None:
        super().settle()
        if self.match.over():
            self._count(_TIED, -bool(self.match.deciders))  # A decider takes its tie's place.
            leaders = self.match.leaders()
            self._count(_TIED if len(leaders) > 1 else _WON if _PLAYER in leaders else _LOST)

    def at_stake(self) -> bool:
        return bool(self.session.game.moves or self.match.results) and not self.match.standing()

    def leave(self) -> None:
        if self.at_stake():
            self._count(_LOST)

    def can_give_up(self) -> bool:
        return super().can_give_up() and not _watching(self.session)

    def _count(self, outcome: int, amount: int = 1) -> None:
        self.session.records.page = DUEL_PAGE
        self.session.records.add(duel_row(self.session.settings[LEVEL]) + outcome, amount)

    def keeping(self) -> int:
        return FORGOTTEN if _watching(self.session) else GRADED
