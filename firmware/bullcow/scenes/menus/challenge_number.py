"""Asks for a challenge's number."""

from __future__ import annotations

from bullcow.core.game.rules import Rules, spell
from bullcow.core.records.challenges import cracked, next_number, played
from bullcow.scenes.challenges import play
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
        """The wheels start from the next number that is new."""
        self.back = back
        number = next_number(self.session.records)
        self.entry = Entry(
            Rules(4, 0, 9, True, 1), bytes([int(digit) for digit in "%04d" % number])
        )

    def actions(self) -> list[Action]:
        return self.dialling("play", "dial") + [(B, "back", self.back)]

    def take(self, code: bytes) -> Go:
        return play(self.services, int(spell(code)))

    def _about(self) -> tuple[str, str]:
        records = self.session.records
        number = int(spell(self.entry.code)) if self.entry.complete() else -1
        if played(records, number):
            outcome = "You cracked this one." if cracked(records, number) else "This one beat you."
            return outcome, "A replay is not counted."
        return "A number hides the same", "code on every device."

    def view(self, screen: Screen) -> None:
        header(screen, "Challenge number")
        words = Words(*self._about(), ink=DIM)
        card(screen, Faces(BULL_FACE + HAPPY, grows=True), Wheels(self.entry), words)
