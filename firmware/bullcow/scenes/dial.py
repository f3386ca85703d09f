"""A scene in which a code is dialled or typed."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import DIGIT, ERASE, PAD, PICK, A
from bullcow.wording import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Keypad
    from bullcow.ui.entry import Entry


class Dial(Scene):
    wary = True
    entry: Entry

    def fault(self, code: bytes) -> str:
        """Why `code` cannot be taken, or ""."""
        return refusal(self.entry.rules, self.entry.rules.fault(code))

    def doubt(self) -> str:
        """What to ask before a code that may be a slip is taken, or ""."""
        return ""

    def take(self, code: bytes) -> Go | None:
        raise NotImplementedError

    def refit(self) -> None:
        """It keeps no layout."""

    def changed(self) -> None:
        self.sound(tunes.MOVE)

    def dialling(self, verb: str, pad_words: str = "") -> list[Action]:
        """The actions that set the code and, under `verb`, confirm it."""
        return [
            (PAD, pad_words, self._dial),
            (A, verb, self._confirm),
            (DIGIT, "", self._type),
            (ERASE, "", self._erase),
            (PICK, "", self._pick),
        ]

    def keypad(self) -> Keypad | None:
        rules = self.entry.rules
        return bytes(range(rules.low, rules.high + 1)), rules, b""

    def _dial(self, across: int, along: int) -> None:
        self.entry.light(self.entry.place + across)
        if along:
            self.entry.turn(-along)
        self.changed()

    def _pick(self, place: int) -> None:
        """A tap lights a wheel. Where there is no digit pad, another turns it."""
        turns = place == self.entry.place and not self.services.layout.touch
        self._dial(place - self.entry.place, -turns)

    def _type(self, digit: int) -> None:
        rules = self.entry.rules
        if not rules.low <= digit <= rules.high:
            self.entry.slipped = True
            self.refuse("Digits run from %d to %d" % (rules.low, rules.high))
        elif self.entry.type(digit):
            self.changed()
        else:
            self.refuse("No room for more digits")

    def _erase(self) -> None:
        self.entry.erase()
        self.changed()

    def _confirm(self) -> Go | None:
        entry = self.entry
        fault = self.fault(entry.code) if entry.complete() else "A digit is missing"
        doubt = "Press again if that is it" if entry.slipped else self.doubt()
        if fault:
            self.refuse(fault)
        elif doubt and not entry.queried:
            entry.queried = True
            self.services.notify(doubt)
            self.services.pose()
        else:
            entry.queried = False
            return self.take(entry.code)
        return None
