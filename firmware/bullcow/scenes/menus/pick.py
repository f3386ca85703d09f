"""Chooses the rules for a mode."""

from __future__ import annotations

from bullcow.core.game.rules import MAX_TRIES, PRESETS
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.session import PRESET
from bullcow.ui.parts.listing import Item
from bullcow.wording import digits_in_force

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules

CUSTOM = len(PRESETS)  # Its row.


class Pick(Menu):
    def enter(self, mode: str, name: str, back: Go) -> None:
        """`name` is what players call the mode."""
        self.mode, self.title, self.back = mode, name + ": rules", back
        self.cursor = self.session.settings[PRESET]

    def items(self) -> list[Item]:
        items = []
        for rules in PRESETS:
            tries = "%d tries" % rules.tries if rules.tries < MAX_TRIES else "no limit"
            about = "%d digits, %s" % (rules.places, digits_in_force(rules))
            items.append(Item(rules.name, about, bound(self.accept, rules), value=tries))
        return items + [Item("Custom", "Set your own rules", self.customise)]

    def accept(self, rules: Rules) -> Go:
        self.session.settings[PRESET] = self.cursor
        return self.start(self.mode, rules)

    def customise(self) -> Go:
        self.session.settings[PRESET] = CUSTOM
        return Go("menus.custom", self.mode, self.services.here)
