"""Sets up custom rules."""

from __future__ import annotations

from bullcow.core.rules import MAX_TRIES, rules_for
from bullcow.rules_menu import RulesMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item

_RANGES = ((3, 5), (0, 8), (1, 9), (0, 1), (1, MAX_TRIES))


class Custom(RulesMenu):
    title = "Custom rules"
    back = "pick"

    def items(self) -> list[Item]:
        rules = self.session.custom
        codes = "%d possible codes" % rules.size
        tries = "< %d >" % rules.tries if rules.tries < MAX_TRIES else "< No limit >"
        return [
            ("Start", "", codes),
            ("Places", "< %d >" % rules.places, codes),
            ("Lowest digit", "< %d >" % rules.low, codes),
            ("Highest digit", "< %d >" % rules.high, codes),
            ("Repeats", "< Yes >" if rules.repeats else "< No >", codes),
            ("Tries", tries, "No limit means 30"),
        ]

    def adjust(self, step: int) -> None:
        if self.cursor:
            values = list(self.session.custom.shape) + [self.session.custom.tries]
            low, high = _RANGES[self.cursor - 1]
            values[self.cursor - 1] = low + (values[self.cursor - 1] - low + step) % (
                high - low + 1
            )
            try:
                self.session.custom = rules_for(*values)
            except ValueError:
                self.refuse("That leaves too few digits")

    def choose(self) -> str | None:
        return super().choose() if self.cursor else self.accept(self.session.custom)
