"""The ways to play at a table."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import KEEPER, MAKER, PASS, SEATS, TOGETHER, WAY
from bullcow.ui.theme import BULL_FACE, HAPPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item

_WAYS = (PASS, MAKER, KEEPER, TOGETHER)


class Table(Menu):
    title = "Table"
    faces = (BULL_FACE + HAPPY,)

    def enter(self) -> None:
        self.rows = [
            ("Pass and play", "", "Take turns to hide a code"),
            ("Code-maker", "", "I hide codes, you all race"),
            ("Scorekeeper", "", "Use cards; I keep score"),
            ("Play together", "", "One team, no set-up"),
        ]
        settings = self.session.settings
        if settings[WAY]:
            last = "%s, %s" % (self.rows[settings[WAY] - PASS][0], self.session.table_rules.name)
            self.rows.insert(0, ("Rematch", "for %d" % settings[SEATS], last))

    def items(self) -> list[Item]:
        return self.rows

    def choose(self) -> str | None:
        index = self.cursor + len(_WAYS) - len(self.rows)
        if index < 0:
            return self.start(self.session.settings[WAY], self.session.table_rules)
        self.app.memo["mode"] = _WAYS[index]
        self.app.memo["setup"] = 0
        return "pick" if _WAYS[index] == TOGETHER else "setup"
