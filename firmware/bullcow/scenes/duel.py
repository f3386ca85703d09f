"""Chooses how well the device plays a duel."""

from __future__ import annotations

from bullcow.scene import Menu
from bullcow.session import DUEL, LEVEL, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Item

_DESCRIPTIONS = ("I forget most answers", "I heed every answer", "Nobody can play better")


class Duel(Menu):
    title = "Duel: choose my level"

    def enter(self) -> None:
        self.cursor = self.session.settings[LEVEL]

    def items(self) -> list[Item]:
        return [(level, "", text) for level, text in zip(LEVELS, _DESCRIPTIONS)]

    def choose(self) -> str | None:
        self.session.settings[LEVEL] = self.cursor
        self.app.memo["mode"] = DUEL
        return "pick"
