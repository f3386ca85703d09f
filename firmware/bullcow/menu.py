"""A scene that is a list of items."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.ui.theme import ABOVE, BELOW, DIM, GOLD, ICONS, MASCOTS, NIGHT, TAN, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.ui.screen import Screen

    Item: TypeAlias = tuple[str, str, str]  # Label, value, description.


class Menu(Scene):
    title = ""
    back = "home"
    faces: tuple[int, ...] = ()  # A large mascot for each item; the last serves the rest.
    cursor = 0
    _top = 0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def choose(self) -> str | None:
        """A was pressed. Unless overridden, it steps the item's value."""
        self.adjust(1)
        return None

    def adjust(self, step: int) -> None:
        """Left or Right was pressed."""

    def adorn(self, screen: Screen, index: int, y: int) -> None:
        """Add a picture to an item's row."""

    def key(self, key: str) -> str | None:
        self.app.sound.play(tunes.CONFIRM if key == "A" else tunes.MOVE)
        if key == "A":
            return self.choose()
        if key in ALONG:
            self.cursor = (self.cursor + ALONG[key]) % self._count
        elif key in ACROSS:
            self.adjust(ACROSS[key])
        return self.back if key == "B" else None

    def draw(self, screen: Screen) -> None:
        items = self.items()
        self._count = len(items)
        rows = (screen.height - 37) // 13
        self._top = top = max(min(self._top, self.cursor), self.cursor - rows + 1)
        pitch = min(16, (screen.height - 37) // len(items)) if len(items) < rows else 13
        screen.header(self.title)
        right = 148 if len(items) > rows else 158
        if self.faces:
            right = 94
            face = self.faces[min(self.cursor, len(self.faces) - 1)]
            screen.sprite(95, screen.height // 2 - 40, MASCOTS, face, 0, 2)
        y = pitch
        for index in range(top, min(top + rows, len(items))):
            label, value, _ = items[index]
            chosen = index == self.cursor
            if chosen:
                screen.box(2, y, right - 2, 13, GOLD)
            screen.text(6, y, label, NIGHT if chosen else WHITE)
            screen.right(right - 4, y, value, NIGHT if chosen else TAN)
            self.adorn(screen, index, y)
            y += pitch
        if top:
            screen.sprite(149, 14, ICONS, ABOVE, DIM)
        if top + rows < len(items):
            screen.sprite(149, y - 12, ICONS, BELOW, DIM)
        _, value, description = items[self.cursor]
        screen.center(screen.height - 24, description, DIM)
        screen.keys(b"<> change B back" if value[:1] == "<" else b"A choose B back")
