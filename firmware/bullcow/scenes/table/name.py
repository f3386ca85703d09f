"""Spells a seat's name, with the D-pad or by typing."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scenes.scene import Scene, bound
from bullcow.session import AVATARS
from bullcow.ui.entry import Field
from bullcow.ui.keys import ACROSS, ALONG, ERASE, LETTER, PICK, SELECT, A, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.letters import LetterKeys, Letters
from bullcow.ui.parts.seat import Avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Keypad
    from bullcow.ui.keys import Event
    from bullcow.ui.paint.screen import Screen

_LETTERS = b" ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_LENGTH = 6


class Name(Scene):
    def enter(self, seat: int, back: Go) -> None:
        self.seat, self.back = seat, back
        self.name = self.session.seat_names()[seat]
        self._begin(self.name)

    def _begin(self, name: str) -> None:
        self.field = Field((name + " " * _LENGTH)[:_LENGTH].encode())
        self.field.place = 0

    def actions(self) -> list[Action]:
        return [
            (A, "done", self._done),
            (B, "cancel", self.back),
            (SELECT, "clear", bound(self._begin, "")),
            (ACROSS, "", self._move),
            (ALONG, "", self._turn),
            (LETTER, "", self._type),
            (ERASE, "", self.field.erase),
            (PICK, "", self.field.light),
        ]

    def refit(self) -> None:
        """It keeps no layout."""

    def keypad(self) -> Keypad:
        return _LETTERS[1:27], None, b""

    def press(self, event: Event) -> Go | None:
        self.sound(tunes.MOVE)
        return super().press(event)

    def _move(self, step: int) -> None:
        self.field.light(self.field.place + step)

    def _turn(self, step: int) -> None:
        index = list(_LETTERS).index(self.field.code[self.field.place]) - step
        self.field.set(_LETTERS[index % len(_LETTERS)])

    def _type(self, letter: str) -> None:
        if not self.field.type(ord(letter)):
            self.refuse("A name has up to 6 letters")

    def _done(self) -> Go:
        self.session.rename(self.seat, self.field.code.decode().strip())
        self.services.save(final=bool(self.session.match))
        return self.back

    def view(self, screen: Screen) -> None:
        header(screen, "Name seat %d" % (self.seat + 1))
        letters = Letters(self.field.code.decode(), self.field.place)
        blank = "Blank means " + AVATARS[self.seat]
        if self.services.touch:
            card(screen, letters, Words(blank, ink=DIM))
        else:
            card(screen, Avatar(self.session, self.seat, 2), letters, LetterKeys(blank))
