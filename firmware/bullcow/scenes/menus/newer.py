"""Asks before a save from a newer version is replaced."""

from __future__ import annotations

from bullcow.scenes.menu import Menu
from bullcow.ui.paint.theme import COW_FACE, SAD
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go


class Newer(Menu):
    title = "Save is from newer bullcow"
    back = None

    def items(self) -> list[Item]:
        return [
            Item("Keep it", "Play without saving", self.session.mode.phase, face=COW_FACE),
            Item("Replace it", "Its progress will be lost", self._ask, face=COW_FACE + SAD),
        ]

    def _ask(self) -> None:
        keep, replace = self.items()
        replace.choose = self._replace
        self.ask("Really replace it?", [keep, replace])

    def _replace(self) -> Go:
        self.services.replace_newer_save()
        return self.session.mode.phase()
