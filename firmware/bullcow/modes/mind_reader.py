"""Mind reader: the device guesses a code that only the player knows."""

from __future__ import annotations

from bullcow.modes.mode import Mode, Routes, Words


class MindReaderWords(Words):
    banners = ("Got it!", "Got it!")


class MindReader(Mode):
    wording = MindReaderWords
    routes = Routes("play.reader")
    has_secret = has_hints = False
