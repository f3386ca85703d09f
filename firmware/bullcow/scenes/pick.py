"""Chooses the rule set, for whichever mode is being set up."""

from __future__ import annotations

from bullcow.core.rules import MAX_TRIES, PRESETS
from bullcow.rules_menu import RulesMenu
from bullcow.session import DUEL, PASS, PRESET, SLYNESS, SOLO, TOGETHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item


class Pick(RulesMenu):
    title = "Choose the rules"

    def enter(self) -> None:
        self.mode = mode = self.app.memo["mode"]
        self.cursor = self.session.settings[PRESET]
        if mode == DUEL:
            self.back = "duel"
        elif mode == TOGETHER:
            self.back = "table"
        elif mode >= PASS:
            self.back = "setup"
            rules = self.session.table_rules
            self.cursor = PRESETS.index(rules) if rules in PRESETS else len(PRESETS)
        self.rows = []
        for rules in PRESETS:
            tries = "%d tries" % rules.tries if rules.tries < MAX_TRIES else "no limit"
            self.rows.append((rules.name, tries, "%d digits, %s" % (rules.places, rules.summary())))
        self.rows.append(("Custom", "", "Set your own rules"))

    def items(self) -> list[Item]:
        if self.mode != SOLO:
            return self.rows
        sly = "< On >" if self.session.settings[SLYNESS] else "< Off >"
        return self.rows + [("Sly maker", sly, "The code dodges, honestly")]

    def adjust(self, step: int) -> None:
        if self.cursor > len(PRESETS):
            self.session.settings[SLYNESS] ^= 1

    def choose(self) -> str | None:
        if self.cursor > len(PRESETS):
            return super().choose()
        if self.mode < PASS or self.mode == DUEL:
            self.session.settings[PRESET] = self.cursor
        return self.accept(PRESETS[self.cursor]) if self.cursor < len(PRESETS) else "custom"
