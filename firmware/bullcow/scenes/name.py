"""Spells a seat's name with the D-pad."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.session import AVATARS
from bullcow.ui.history import avatar
from bullcow.ui.theme import DIM, GOLD, NIGHT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen

_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_LENGTH = 6


class Name(Scene):
    def enter(self) -> None:
        self.seat = self.app.memo["seat"]
        self.letters = list((self.session.names[self.seat] + " " * _LENGTH)[:_LENGTH])
        self.place = 0

    def key(self, key: str) -> str | None:
        self.app.sound.play(tunes.MOVE)
        if key in ACROSS:
            self.place = (self.place + ACROSS[key]) % _LENGTH
        elif key in ALONG:
            index = _LETTERS.find(self.letters[self.place]) - ALONG[key]
            self.letters[self.place] = _LETTERS[index % len(_LETTERS)]
        elif key == "SELECT":
            self.letters, self.place = [" "] * _LENGTH, 0
        elif key == "A":
            self.session.names[self.seat] = "".join(self.letters).strip()
            self.app.save()
        return "setup" if key == "A" or key == "B" else None

    def draw(self, screen: Screen) -> None:
        top = screen.top
        screen.header("Name seat %d" % (self.seat + 1))
        avatar(screen, self.session, 65, top + 18, self.seat, 3)
        for place, letter in enumerate(self.letters):
            chosen = place == self.place
            screen.box(21 + 20 * place, top + 54, 18, 26, GOLD if chosen else SLATE)
            screen.text(24 + 20 * place, top + 54, letter, NIGHT if chosen else WHITE, 2)
        screen.center(top + 83, "<> place  ^v letter", DIM)
        screen.center(top + 95, "Blank means " + AVATARS[self.seat], DIM)
        screen.keys(b"A done B cancel SEL clear")
