"""Asks before a save from a newer version is replaced."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.ui.theme import COW_FACE, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item


class Newer(Menu):
    title = "Save is from newer bullcow"
    back = ""
    faces = (COW_FACE, COW_FACE + SAD)

    def items(self) -> list[Item]:
        return [
            ("Keep it", "", "Play without saving"),
            ("Replace it", "", "Its progress will be lost"),
        ]

    def choose(self) -> str | None:
        self.app.saving = bool(self.cursor)
        self.app.save(True)
        return self.session.stage()
