"""Asks before the records are reset."""

from __future__ import annotations

from bullcow.core.records import Records
from bullcow.menu import Menu
from bullcow.ui.theme import COW_FACE, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item


class Erase(Menu):
    title = "Reset all records?"
    back = "records"
    faces = (COW_FACE, COW_FACE + SAD)

    def items(self) -> list[Item]:
        return [("Keep them", "", "Change nothing"), ("Reset", "", "This cannot be undone")]

    def choose(self) -> str | None:
        if self.cursor:
            self.session.records = Records()
            self.app.save(True)
        return self.back
