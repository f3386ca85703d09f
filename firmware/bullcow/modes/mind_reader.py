"""Mind reader: the device guesses a code that only the player knows."""

from __future__ import annotations

from bullcow.core.records.records import MIND_READER
from bullcow.modes.mode import Mode, Routes, Words


class MindReaderWords(Words):
    banners = ("Got it!", "Got it!")

    def label(self) -> str:
        return "Mind reader"


class MindReader(Mode):
    wording = MindReaderWords
    routes = Routes("play.reader")
    has_secret = has_hints = False

    def settle(self) -> None:
        self.session.records.other(MIND_READER, self.session.game.won())
