"""Asks before a duel's deciding round, since A is pressed in a rhythm at the end of a match."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, HAPPY
from bullcow.ui.parts.listing import Item


class Decider(Menu):
    title = "Play a deciding round?"
    back = Go("table.card")

    def items(self) -> list[Item]:
        return [
            Item("Keep the tie", "The win is shared", self.back, face=COW_FACE + HAPPY),
            Item("Decider", "One more round", self._begin, face=BULL_FACE),
        ]

    def _begin(self) -> Go:
        assert self.session.match
        self.session.match.deciders += 1
        return self.deal()
