"""What the guessing scenes share: a guess is checked, saved, and only then answered."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.rules import BULL
from bullcow.landing import Landing
from bullcow.ui.entry import Entry
from bullcow.ui.history import ALL


class Turn(Landing):
    def enter(self) -> None:
        self.game = game = self.session.game
        self.entry = Entry(game.rules, self.session.opening())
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
