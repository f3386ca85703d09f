"""A puzzle chosen by its number. It is counted apart from those on offer."""

from __future__ import annotations

from bullcow.core.records.records import NUMBERED
from bullcow.modes.puzzle import Puzzle


class Numbered(Puzzle):
    def settle(self) -> None:
        self.session.records.other(NUMBERED, self.session.game.won())
