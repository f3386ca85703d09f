"""The code-maker's view, large enough to read across a table."""

from __future__ import annotations

from bullcow.destination import PAUSE, Go
from bullcow.scenes.turn import Turn
from bullcow.ui.keys import SELECT, START, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.large import large

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_HISTORY = Go("play.play")


class Big(Turn):
    def actions(self) -> list[Action]:
        return self.dialling("try") + [
            (B, "history", _HISTORY),
            (SELECT, "", _HISTORY),
            (START, "menu", PAUSE),
        ]

    def view(self, screen: Screen) -> None:
        header(screen, self.session.mode.words.heading(), self.status())
        large(screen, self.session, self.entry, self.landed)
