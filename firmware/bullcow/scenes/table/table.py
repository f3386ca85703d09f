"""The ways to play at a table."""

from __future__ import annotations

from bullcow.core.records.tally import count_match
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.paint.theme import BULL_FACE, HAPPY
from bullcow.ui.parts.listing import Item

_WAYS = (
    ("pass_and_play", "Pass and play", "Take turns to hide a code"),
    ("code_maker", "Code-maker", "I hide codes, you all race"),
    ("scorekeeper", "Scorekeeper", "Use cards; I keep score"),
)


class Table(Menu):
    title = "Table"
    face = BULL_FACE + HAPPY

    def items(self) -> list[Item]:
        table = self.session.table
        items = []
        for way, label, about in _WAYS:
            items.append(Item(label, about, Go("table.setup", way)))
            if way == table.way:
                last, again = label + ", " + table.rules.name, bound(self.start, way, table.rules)
                items.insert(0, Item("Rematch", last, again, value="for %d" % table.seats))
        together = Go("menus.pick", "together", "Play together", self.services.here)
        items.append(Item("Play together", "One team, no set-up", together))
        if self.session.last:
            items.append(Item("Last match", "Back to its scorecard", self._reopen))
        return items

    def _reopen(self) -> Go | None:
        """Undoes leaving a match, apart from a code that was being broken."""
        session = self.session
        play, session.last = session.last, b""
        if not (self.services.take_up(play) and session.match):
            self.refuse("That match is damaged")
            return None
        session.tally = count_match(session.tally, session.match, session.seated(), -1)
        self.services.save(final=True)
        return Go("table.card")
