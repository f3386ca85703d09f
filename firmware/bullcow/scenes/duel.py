"""Chooses how well the device plays a duel."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import DUEL, LEVEL, LEVELS
from bullcow.ui.theme import BULL_FACE, COW_FACE, HAPPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item

_DESCRIPTIONS = ("I forget most answers", "I heed every answer", "Nobody can play better")


class Duel(Menu):
    title = "Duel: choose my level"
    faces = (COW_FACE + HAPPY, COW_FACE, BULL_FACE)

    def enter(self) -> None:
        self.cursor = self.session.settings[LEVEL]

    def items(self) -> list[Item]:
        return [(level, "", text) for level, text in zip(LEVELS, _DESCRIPTIONS)]

    def choose(self) -> str | None:
        self.session.settings[LEVEL] = self.cursor
        self.app.memo["mode"] = DUEL
        return "pick"
