"""Celebrates the end of a match."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import START, A, B
from bullcow.ui.paint.theme import DIM, GOLD, HAPPY, SAD, SEAT_INKS
from bullcow.ui.parts.card import Banner, Words, card
from bullcow.ui.parts.confetti import Confetti
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.podium import Champion, Sharers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_CARD = Go("table.card")


class Winner(Scene):
    wary = True

    def enter(self) -> None:
        assert self.session.match
        self.winners = self.session.match.leaders()
        self.confetti = Confetti()
        self.glad = self.winners != [self.session.mode.device_seat]
        if self.glad:
            self.job = self.confetti.fall()
        self.sound(tunes.MATCH if self.glad else tunes.LOSE)

    def actions(self) -> list[Action]:
        return [(A, "scorecard", _CARD), (B, "", _CARD), (START, "", _CARD)]

    def view(self, screen: Screen) -> None:
        session, seat = self.session, self.winners[0]
        header(screen, "The match is over")
        if len(self.winners) > 1:
            shared = Words("The win is shared", ink=DIM)
            card(screen, Sharers(session, self.winners), Banner("A tie!", GOLD, 3), shared)
        else:
            is_you = self.glad and session.mode.device_seat >= 0
            card(
                screen,
                Champion(session, seat, HAPPY if self.glad else SAD),
                Banner(session.name(seat), SEAT_INKS[seat], 3),
                Banner("win!" if is_you else "wins!", GOLD, 2),
            )
        self.confetti.draw(screen)
