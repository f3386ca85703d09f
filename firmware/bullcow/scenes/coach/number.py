"""Asks for a puzzle's number."""

from __future__ import annotations

from bullcow.core.game.rules import Rules, spell
from bullcow.core.solver.puzzle import FIRST, LAST
from bullcow.destination import Go
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import BULL_FACE, DIM
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.wheels import Wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Number(Dial):
    def enter(self, back: Go) -> None:
        self.back = back
        self.entry = Entry(Rules(4, 0, 9, True, 1), b"\1\0\0\1")

    def actions(self) -> list[Action]:
        return self.dialling("play") + [(B, "back", self.back)]

    def fault(self, code: bytes) -> str:
        return "" if FIRST <= int(spell(code)) <= LAST else "Numbers run 1000 to 3999"

    def take(self, code: bytes) -> Go:
        return Go("coach.build", int(spell(code)), "numbered")

    def view(self, screen: Screen) -> None:
        header(screen, "Puzzle number")
        words = Words("The first digit is the", "size: 1 small to 3 large", ink=DIM)
        card(screen, Faces(BULL_FACE, grows=True), Wheels(self.entry), words)
