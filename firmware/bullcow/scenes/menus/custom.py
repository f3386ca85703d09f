"""Sets up custom rules."""

from __future__ import annotations

from bullcow.core.game.rules import MAX_TRIES, rules_for
from bullcow.scenes.menu import Menu, cycle
from bullcow.scenes.scene import bound
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go

_PLACES, _LOW, _HIGH, _REPEATS, _TRIES, _NOZERO = range(6)  # The arguments of `rules_for`.
_RANGES = ((3, 5), (0, 8), (1, 9), (0, 1), (1, MAX_TRIES), (0, 1))


class Custom(Menu):
    title = "Custom rules"

    def enter(self, mode: str, back: Go) -> None:
        self.mode, self.back = mode, back

    def items(self) -> list[Item]:
        rules = self.session.custom
        codes = "%d possible codes" % rules.size
        tries = str(rules.tries) if rules.tries < MAX_TRIES else "No limit"
        return [
            Item("Start", codes, self.accept),
            self._row("Places", codes, _PLACES, str(rules.places)),
            self._row("Lowest digit", codes, _LOW, str(rules.low)),
            self._row("Highest digit", codes, _HIGH, str(rules.high)),
            self._row("Repeats", codes, _REPEATS, "Yes" if rules.repeats else "No"),
            self._row("Tries", "No limit means 30", _TRIES, tries),
            self._row("Leading zero", codes, _NOZERO, "No" if rules.nozero or rules.low else "Yes"),
        ]

    def accept(self) -> Go:
        return self.start(self.mode, self.session.custom)

    def _row(self, label: str, about: str, field: int, value: str) -> Item:
        return Item(label, about, value=value, adjust=bound(self._change, field))

    def _change(self, field: int, step: int) -> None:
        rules = self.session.custom
        if field == _NOZERO and rules.low:
            self.refuse("These digits have no 0")
            return
        values = list(rules.shape) + [rules.tries, rules.nozero]
        values[field] = cycle(values[field], step, *_RANGES[field])
        try:
            self.session.custom = rules_for(*values)
        except ValueError:
            self.refuse("That leaves too few digits")
