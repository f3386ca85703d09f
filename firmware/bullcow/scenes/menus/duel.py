"""Chooses how well the device plays a duel, and for how many rounds."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.menu import Menu, cycle
from bullcow.scenes.scene import bound
from bullcow.session import DUEL_ROUNDS, LEVEL
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, HAPPY
from bullcow.ui.parts.listing import Item
from bullcow.wording import LEVELS

_MANNERS = (  # In the order of LEVELS.
    ("I forget most answers", COW_FACE + HAPPY),
    ("I forget some answers", COW_FACE),
    ("I heed every answer", BULL_FACE + HAPPY),
    ("I plan for fewest guesses", BULL_FACE),
)
_MOST_ROUNDS = 5


class Duel(Menu):
    title = "Duel: choose my level"
    face = BULL_FACE

    def enter(self) -> None:
        self.cursor = [level for _, level in LEVELS].index(self.session.settings[LEVEL])

    def items(self) -> list[Item]:
        items = [
            Item(name, about, bound(self._take, level), face=face)
            for (name, level), (about, face) in zip(LEVELS, _MANNERS)
        ]
        rounds = str(self.session.settings[DUEL_ROUNDS])
        about = "We each break one a round"
        return items + [Item("Rounds", about, value=rounds, adjust=self._rounds)]

    def _rounds(self, step: int) -> None:
        """Through the odd numbers."""
        settings = self.session.settings
        settings[DUEL_ROUNDS] = (
            2 * cycle(settings[DUEL_ROUNDS] // 2, step, 0, _MOST_ROUNDS // 2) + 1
        )

    def _take(self, level: int) -> Go:
        self.session.settings[LEVEL] = level
        return Go("menus.pick", "duel", "Duel", self.services.here)
