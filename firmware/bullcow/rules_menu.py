"""What the two menus that choose rules share."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import DUEL, PASS, SLY, SLYNESS, SOLO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rules import Rules


class RulesMenu(Menu):
    def accept(self, rules: Rules) -> str:
        """Start the mode that is being set up, or return to its table."""
        mode = self.app.memo["mode"]
        if PASS <= mode < DUEL:
            self.session.table_rules = rules
            return "setup"
        return self.start(SLY if mode == SOLO and self.session.settings[SLYNESS] else mode, rules)
