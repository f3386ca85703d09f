"""A scene in which the coach works out its pages.

The reasoning and the pages' pictures do not fit a small heap together, so each has a scene.
"""

from __future__ import annotations

from bullcow.scenes.scene import Scene
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import COW_FACE
from bullcow.ui.parts.caption import Caption
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

THINKING = "Thinking..."


class Think(Scene):
    title = ""

    def think(self, job: Task, back: Go, words: str = THINKING) -> None:
        self.job, self.back = job, back
        self.caption = Caption(self.services.layout, alone=True)
        self.caption.write(words)

    def too_big(self) -> None:
        self.caption.write("Sorry, this one is too big for me to explain.")

    def actions(self) -> list[Action]:
        return [(B, "back", self.back)]

    def view(self, screen: Screen) -> None:
        header(screen, self.title)
        self.caption.draw_alone(screen, COW_FACE)
