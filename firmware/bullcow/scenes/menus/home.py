"""The title and the main menu."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, Go
from bullcow.scenes.scene import Scene, bound
from bullcow.scenes.shelf import take_up
from bullcow.ui.keys import PAD, PICK, SELECT, START, A
from bullcow.ui.parts.front import COLUMN, battery, front

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Handler
    from bullcow.ui.paint.screen import Screen

_ITEMS = (
    ("Solo", "Break a hidden code", Go("menus.solo")),
    ("Table", "2 to 8 players or teams", Go("table.table")),
    ("Duel", "A match against me", Go("menus.duel")),
    ("Puzzle", "A few clues and one try", Go("coach.puzzle")),
    (
        "Mind reader",
        "I find the code you hide",
        Go("menus.pick", "mind_reader", "Mind reader", HOME),
    ),
    ("How to play", "Learn it in a minute", Go("menus.learn")),
    ("Records", "Wins, streaks and bests", Go("menus.records")),
    ("Settings", "Sound, light and self-test", Go("menus.settings")),
)


class Home(Scene):
    def enter(self) -> None:
        self.session.end()
        self.items: list[tuple[str, str, Handler]] = list(_ITEMS)
        self.continues = bool(self.session.aside)  # Then the first column has one item more.
        if self.continues:
            about = "Back to " + self.session.aside_label
            self.items.insert(0, ("Continue", about, bound(take_up, self.services)))
        if self.services.can_exit:
            self.items.append(("Exit", "Back to your other games", self.services.exit))
        self.cursor = max(0, self.session.home_item + self.continues)

    def actions(self) -> list[Action]:
        actions: list[Action] = [
            (PAD, "move", self._move),
            (A, "" if self.services.touch else "choose", self._choose),
            (PICK, "", self._pick),
        ]
        return actions + self.services.offer(SELECT, "today") + self.services.offer(START, "more")

    def _move(self, across: int, along: int) -> None:
        self.sound(tunes.MOVE)
        if across:
            left = COLUMN + self.continues
            if self.cursor < left:
                self.cursor = min(self.cursor + left, len(self.items) - 1)
            else:
                self.cursor = min(self.cursor - left, left - 1)
        self.cursor = (self.cursor + along) % len(self.items)

    def _pick(self, index: int) -> Go | None:
        self.cursor = index
        return self._choose()

    def _choose(self) -> Go | None:
        self.sound(tunes.CONFIRM)
        self.session.home_item = self.cursor - self.continues
        return self.items[self.cursor][2]()

    def view(self, screen: Screen) -> None:
        labels = [item[0] for item in self.items]
        front(screen, labels, self.cursor, self.items[self.cursor][1], self.continues)
        if self.services.battery is not None:
            battery(screen, self.services.battery)
