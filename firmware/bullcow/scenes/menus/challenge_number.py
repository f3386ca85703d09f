"""Asks for a challenge's number."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import Rules, spell
from bullcow.modes.challenge import begin
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import BULL_FACE, DIM, HAPPY
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.wheels import Wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class ChallengeNumber(Dial):
    def enter(self, back: Go) -> None:
        self.back = back
        self.entry = Entry(Rules(4, 0, 9, True, 1), b"\0\0\0\1")

    def actions(self) -> list[Action]:
        return self.dialling("play", "dial") + [(B, "back", self.back)]

    def take(self, code: bytes) -> Go:
        goal = begin(self.session, int(spell(code)), self.services.today())
        self.sound(tunes.START)
        self.services.save()
        return goal

    def view(self, screen: Screen) -> None:
        header(screen, "Challenge number")
        words = Words("A number hides the same", "code on every device.", ink=DIM)
        card(screen, Faces(BULL_FACE + HAPPY, grows=True), Wheels(self.entry), words)
