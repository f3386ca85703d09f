"""A scene that asks for a number of four digits."""

from __future__ import annotations

from bullcow.core.game.rules import Rules, spell
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import BULL_FACE, DIM
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.wheels import Wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Numbering(Dial):
    title = ""
    face = BULL_FACE

    def offer(self, number: int, back: Go) -> None:
        self.back = back
        digits = bytes([int(digit) for digit in "%04d" % number])
        self.entry = Entry(Rules(4, 0, 9, True, 1), digits)

    def number(self) -> int:
        """-1 while a digit is missing."""
        return int(spell(self.entry.code)) if self.entry.complete() else -1

    def about(self) -> tuple[str, str]:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        return self.dialling("play", "dial") + [(B, "back", self.back)]

    def view(self, screen: Screen) -> None:
        header(screen, self.title)
        card(
            screen, Faces(self.face, grows=True), Wheels(self.entry), Words(*self.about(), ink=DIM)
        )
