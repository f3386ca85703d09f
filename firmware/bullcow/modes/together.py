"""Play together: one group breaks the device's code, with answers shown large."""

from __future__ import annotations

from bullcow.core.records.records import TOGETHER
from bullcow.modes.mode import KEPT, Mode, Routes, Words


class TogetherWords(Words):
    def label(self) -> str:
        return "Together"


class Together(Mode):
    wording = TogetherWords
    routes = Routes("table.big")
    has_hints = False

    def keeping(self) -> int:
        return KEPT

    def settle(self) -> None:
        self.session.records.other(TOGETHER, self.session.game.won())
