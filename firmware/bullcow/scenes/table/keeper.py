"""Takes the results of a match that is played with cards."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.scorekeeping import enter, outcomes
from bullcow.destination import PAUSE, Go
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.entry import Field
from bullcow.ui.keys import ALONG, DIGIT, ERASE, LEFT, RIGHT, SELECT, START, A, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.spinner import Roles, Spinner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Keypad
    from bullcow.ui.paint.screen import Screen

_CARD = Go("table.card")
_USUAL_GUESSES = 4


class Keeper(Scene):
    wary = True

    def enter(self, correcting: bool = False) -> None:
        """Opens on the next leg, or when `correcting` on the last one entered."""
        assert self.session.match
        self.match = match = self.session.match
        entered = len(match.results)
        self.last = entered - 1 if match.over() else entered
        self._show(entered - 1 if correcting and entered else self.last)

    def _show(self, leg: int) -> None:
        self.leg = leg
        self.maker, self.breakers = self.match.roles(leg)
        self.options = outcomes(self.match, leg)
        self.fixing = leg < len(self.match.results)
        self.index = 0
        self.typed = Field(b"  ")  # The guesses, while they are being typed.
        if self.fixing:
            self.index = self.options.index(self.match.results[leg])
        elif self.match.seats == 2:
            self.index = self.options.index(_USUAL_GUESSES)

    def actions(self) -> list[Action]:
        back = _CARD if self.match.over() else PAUSE
        return [
            (ALONG, "set", self._set),
            (A, "enter", self._enter),
            (LEFT, "correct" if self.last else "", bound(self._move, -1)),
            (RIGHT, "", bound(self._move, 1)),
            (DIGIT, "", self._type),
            (ERASE, "", self._erase),
            (B, "menu", back),
            (START, "", back),
            (SELECT, "", _CARD),
        ]

    def _set(self, step: int) -> None:
        """Up raises a number, but goes back in a list of names."""
        self.sound(tunes.MOVE)
        self._settle()
        self.typed = Field(b"  ")
        self.index = (self.index + (-step if self.match.seats == 2 else step)) % len(self.options)

    def keypad(self) -> Keypad | None:
        return (bytes(range(10)), None, b"") if self.match.seats == 2 else None

    def _type(self, digit: int) -> None:
        """The number of guesses, or among more than two the number of a seat."""
        self.sound(tunes.MOVE)
        if self.match.seats == 2:
            if not self.typed.type(digit):
                self.refuse("No room for more digits")
        elif digit - 1 in self.breakers:
            self.index = self.options.index(digit - 1)
        else:
            self.refuse("Seat %d is not guessing" % digit)

    def _erase(self) -> None:
        if self.match.seats == 2:
            self.typed.erase()

    def _guesses(self) -> str:
        """As they show."""
        if self.typed.untouched:
            return str(self.options[self.index])
        return "".join([str(digit) for digit in self.typed.code.rstrip(b" ")])

    def _settle(self) -> bool:
        """Take up what was typed, if it is a result."""
        result = int(self._guesses() or "-1")
        if result in self.options:
            self.index = self.options.index(result)
        return result in self.options

    def _move(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._show(max(0, min(self.last, self.leg + step)))

    def _enter(self) -> Go | None:
        match = self.match
        if not self._settle():
            self.refuse("Give 1 to %d guesses" % self.options[-1])
            return None
        self.sound(tunes.CONFIRM)
        if not enter(match, self.leg, self.options[self.index]):
            self.services.notify("That undoes the decider")
        self.services.save(final=True)
        if self.fixing:
            return _CARD
        if not len(match.results) % match.legs:
            return self.session.mode.back()
        self.enter()
        self.services.pose()
        return None

    def view(self, screen: Screen) -> None:
        match, name = self.match, self.session.name
        number, result = match.round_of(self.leg), self.options[self.index]
        if match.seats == 2:
            role, note = "breaks it", "Not broken: at least 10"
            spinner = Spinner("How many guesses?", self._guesses(), False)
        else:
            broken = result in self.breakers
            role, note = "guesses first", "" if broken else name(result) + " wins the round"
            spinner = Spinner("Who broke it?", name(result) if broken else "Nobody", True)
        title = "Round %d" % number if number <= match.rounds else "Decider"
        header(screen, title, "Correcting" if self.fixing else "")
        roles = Roles(self.session, (self.maker, "makes the code"), (self.breakers[0], role))
        card(screen, roles, spinner, Words(note, ink=DIM))
