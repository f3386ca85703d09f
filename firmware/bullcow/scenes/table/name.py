"""Spells a seat's name, with the D-pad or by typing."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scenes.scene import Scene
from bullcow.session import AVATARS
from bullcow.ui.keys import ACROSS, ALONG, ERASE, LETTER, SELECT, A, B
from bullcow.ui.parts.card import card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.letters import LetterKeys, Letters
from bullcow.ui.parts.seat import Avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_LENGTH = 6


class Name(Scene):
    def enter(self, seat: int, back: Go) -> None:
        self.seat, self.back = seat, back
        self.name = self.session.seat_names()[seat]
        self.letters = list((self.name + " " * _LENGTH)[:_LENGTH])
        self.place = 0
        self.fresh = True  # Typing now replaces the whole name.

    def actions(self) -> list[Action]:
        return [
            (A, "done", self._done),
            (B, "cancel", self.back),
            (SELECT, "clear", self._clear),
            (ACROSS, "", self._move),
            (ALONG, "", self._turn),
            (LETTER, "", self._type),
            (ERASE, "", self._erase),
        ]

    def press(self, key: str) -> Go | None:
        self.sound(tunes.MOVE)
        goal = super().press(key)
        self.fresh = False
        return goal

    def _move(self, step: int) -> None:
        self.place = (self.place + step) % _LENGTH

    def _turn(self, step: int) -> None:
        index = _LETTERS.find(self.letters[self.place]) - step
        self.letters[self.place] = _LETTERS[index % len(_LETTERS)]

    def _type(self, letter: str) -> None:
        if self.fresh:
            self._clear()
        if self.place < _LENGTH - 1 or self.letters[self.place] == " ":
            self.letters[self.place] = letter
        self.place = min(self.place + 1, _LENGTH - 1)

    def _erase(self) -> None:
        if self.fresh:
            self.place = min(len(self.name), _LENGTH - 1)
        if self.letters[self.place] == " ":
            self.place = max(self.place - 1, 0)
        self.letters[self.place] = " "

    def _clear(self) -> None:
        self.letters, self.place = [" "] * _LENGTH, 0

    def _done(self) -> Go:
        self.session.rename(self.seat, "".join(self.letters).strip())
        self.services.save(final=bool(self.session.match))
        return self.back

    def view(self, screen: Screen) -> None:
        header(screen, "Name seat %d" % (self.seat + 1))
        keys = LetterKeys("Blank means " + AVATARS[self.seat])
        card(screen, Avatar(self.session, self.seat, 2), Letters(self.letters, self.place), keys)
