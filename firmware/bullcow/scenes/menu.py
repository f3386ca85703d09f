"""A scene that is a list of items."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, ALONG, PICK, A, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.shell.services import Services
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.listing import Item


def cycle(value: int, step: int, low: int, high: int) -> int:
    """The next of low..high, going round at the ends."""
    return low + (value - low + step) % (high - low + 1)


class Menu(Scene):
    title = ""
    back: Go | None = HOME
    face = -1  # The mascot, for items that name none.
    most_rows = 0  # Where rows come and go, room is kept for this many, so that none moves.
    cursor = 0
    _confirming = False
    _items: list[Item] | None = None

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.refit()

    def refit(self) -> None:
        services = self.services
        kind = services.touch.listing if services.touch else Listing
        self._listing = kind(services.layout, self.face, self.most_rows)

    def items(self) -> list[Item]:
        """The rows. It is asked again after each choice or adjustment."""
        raise NotImplementedError

    @property
    def rows(self) -> list[Item]:
        if self._items is None:
            self._items = self.items()
        return self._items

    def ask(self, question: str, answers: list[Item]) -> None:
        """Put a question in the menu's place. Its first answer should be the harmless one."""
        self.title, self._items, self.cursor = question, answers, 0
        self._confirming = True
        self.services.pose()

    def actions(self) -> list[Action]:
        steps = self.rows[self.cursor].adjust
        return [
            (ALONG, "", self.move),
            (ACROSS, "change" if steps else "", self._adjust),
            (A, "" if steps or self.services.touch else "choose", self._choose),
            (B, "back", self.leave),
            (PICK, "", self._pick),
        ]

    def move(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._listing.follow(self.rows, self.cursor)
        self.cursor = (self.cursor + step) % len(self.rows)

    def _pick(self, index: int, step: int = 0) -> Go | None:
        """A tap on an item, or with a `step` on an arrow beside its value."""
        self._listing.follow(self.rows, self.cursor)
        self.cursor = index
        if not step:
            return self._choose()
        self._adjust(step)
        return None

    def leave(self) -> Go | None:
        self.sound(tunes.MOVE)
        return self.back

    def _adjust(self, step: int) -> None:
        self.sound(tunes.MOVE)
        adjust = self.rows[self.cursor].adjust
        if adjust:
            self._items = None
            adjust(step)

    def _choose(self) -> Go | None:
        choose = self.rows[self.cursor].choose
        if not choose:
            self._adjust(1)
            return None
        self.sound(tunes.CONFIRM)
        self._items = None
        return choose()

    def view(self, screen: Screen) -> None:
        header(screen, self.title, confirming=self._confirming)
        self._listing.draw(screen, self.rows, self.cursor)
