"""The Solo menu: the rule sets, and the ways to vary them."""

from __future__ import annotations

from bullcow.core.game.rules import PRESETS
from bullcow.destination import HOME, Go
from bullcow.scenes.menus.pick import Pick
from bullcow.scenes.scene import bound
from bullcow.session import HARD_MODE, SLYNESS
from bullcow.ui.parts.listing import Item


class Solo(Pick):
    def enter(self, cursor: int = -1) -> None:  # type: ignore[override]
        super().enter("solo", "Solo", HOME)
        if cursor >= 0:
            self.cursor = cursor

    def items(self) -> list[Item]:
        self.mode = "sly" if self.session.settings[SLYNESS] else "solo"
        return super().items() + [
            self._switch("Sly maker", "The code dodges, honestly", SLYNESS),
            self._switch("Hard mode", "Guesses must fit all rows", HARD_MODE),
            Item("Challenge", "Race friends on one code", self._challenge),
            Item("Junior", "Animals, and no reading", bound(self.start, "junior", PRESETS[0])),
        ]

    def _switch(self, label: str, about: str, setting: int) -> Item:
        value = "On" if self.session.settings[setting] else "Off"
        return Item(label, about, value=value, adjust=bound(self._flip, setting))

    def _flip(self, setting: int, _: int) -> None:
        self.session.settings[setting] ^= 1

    def _challenge(self) -> Go:
        back = Go("menus.solo", self.cursor)
        dated = self.services.today() is not None
        return Go("menus.challenge" if dated else "menus.challenge_number", back)
