"""Chooses the rules for the table that is being set up."""

from __future__ import annotations

from bullcow.core.game.rules import PRESETS
from bullcow.destination import Go
from bullcow.scenes.menus.pick import CUSTOM, Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules


class TableRules(Pick):
    title = "Table: rules"

    def enter(self, setup: Go) -> None:  # type: ignore[override]
        self.back = self.setup = setup
        rules = self.session.setup.rules
        self.cursor = PRESETS.index(rules) if rules in PRESETS else CUSTOM

    def accept(self, rules: Rules) -> Go:
        self.session.setup.rules = rules
        return self.setup

    def customise(self) -> Go:
        return Go("table.table_custom", self.setup, self.services.here)
