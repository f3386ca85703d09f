"""What the guessing scenes share: a guess is checked, saved, and only then answered."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.candidates import survivors
from bullcow.core.rules import BULL
from bullcow.landing import Landing
from bullcow.session import COUNT
from bullcow.ui.entry import Entry
from bullcow.ui.history import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task


class Turn(Landing):
    def enter(self) -> None:
        self.game = game = self.session.game
        self.entry = Entry(game.rules, self.session.opening())
        self.left = 0  # The codes that still fit; 0 while unknown.
        self.job = self.ponder()
        if game.moves:
            self.app.light(*divmod(game.moves[-1][1], BULL))

    def key(self, key: str) -> str | None:
        self.landed = ALL
        if self.game.over():
            return "result"
        if self.entry.key(key):
            self.session.draft = self.entry.code
            self.app.sound.play(tunes.MOVE)
        elif key == "A":
            fault = self.game.fault(self.entry.code)
            if fault:
                self.refuse(fault)
            else:
                self.submit(self.entry.code)
        elif key == "START" or key == "B":
            return "pause"
        return None

    def submit(self, guess: bytes) -> None:
        self.play(guess)
        self.job = self.reveal()

    def play(self, guess: bytes) -> None:
        self.game.play(guess)
        if self.game.over():
            self.session.settle()
        self.app.save(self.game.over())
        self.entry.place = self.landed = self.left = 0

    def reveal(self) -> Task:
        yield from self.land()
        if self.game.over():
            yield 500
            return "result"
        yield 0
        return (yield from self.ponder())

    def ponder(self) -> Task:
        """Background work between guesses."""
        if self.session.settings[COUNT] and not self.game.given:
            found = yield from self.solve(survivors, self.game.rules, self.game.moves)
            self.left = yield from found.count()
        return None
