"""Asks before the records are reset."""

from __future__ import annotations

from bullcow.core.records.records import Records
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import COW_FACE, SAD
from bullcow.ui.parts.listing import Item


class Erase(Menu):
    title = "Reset all records?"
    back = Go("menus.records")

    def items(self) -> list[Item]:
        return [
            Item("Keep them", "Change nothing", self.back, face=COW_FACE),
            Item("Reset", "This cannot be undone", self._reset, face=COW_FACE + SAD),
        ]

    def _reset(self) -> Go:
        old, new = self.session.records, Records()
        # A day or a number still has one counted try, and the day keeps its card.
        new.days_tried, new.day_card, new.played = old.days_tried, old.day_card, old.played
        self.session.records = new
        self.session.tally = b""
        self.services.save(final=True)
        return self.back
