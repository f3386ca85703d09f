"""A scene in which a code is dialled or typed."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import DIGIT, ERASE, PAD, A
from bullcow.wording import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.entry import Entry


class Dial(Scene):
    wary = True
    entry: Entry
    _typed = 0  # How many digits have been typed in a run.
    _doubt = ""  # Why what was typed may not be what was meant.

    def fault(self, code: bytes) -> str:
        """Why `code` cannot be taken, or ""."""
        return refusal(self.entry.rules, self.entry.rules.fault(code))

    def take(self, code: bytes) -> Go | None:
        raise NotImplementedError

    def changed(self) -> None:
        self.sound(tunes.MOVE)

    def dialling(self, verb: str, pad_words: str = "") -> list[Action]:
        """The actions that set the code and, under `verb`, confirm it."""
        actions: list[Action] = [
            (PAD, pad_words, self._dial),
            (A, verb, self._confirm),
            (DIGIT, "", self._type),
        ]
        if self._typed:
            actions.append((ERASE, "", self._step_back))
        return actions

    def _dial(self, across: int, along: int) -> None:
        self._doubt = ""
        self.entry.move(across)
        self.entry.turn(-along)
        self.changed()

    def _type(self, digit: int) -> None:
        entry, rules = self.entry, self.entry.rules
        if not rules.low <= digit <= rules.high:
            self._doubt = "Digits run from %d to %d" % (rules.low, rules.high)
            self.refuse(self._doubt)
            return
        if not self._typed:
            entry.place = self._furthest = 0
        entry.set(digit)
        entry.move(1)
        self._typed += 1
        self._furthest = max(self._furthest, self._typed)
        self._doubt = (
            "That was not %d digits" % rules.places if self._furthest % rules.places else ""
        )
        self.changed()

    def _step_back(self) -> None:
        self._typed -= 1
        self.entry.move(-1)

    def _confirm(self) -> Go | None:
        """After a slip in typing, the first A only says so: a slip must not cost a try."""
        fault = self._doubt or self.fault(self.entry.code)
        self.entry.queried = bool(self._doubt) and not self._typed
        self._typed, self._doubt = 0, ""
        if fault:
            self.refuse(fault)
            return None
        return self.take(self.entry.code)
