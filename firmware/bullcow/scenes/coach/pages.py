"""The coach's pages, one at a time."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.page import BROKEN
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint.theme import CALM, COW_FACE, HAPPY, SAD
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.coach.page import Page
    from bullcow.core.game.game import Game
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_HEADER = 25  # The characters that a title and a count of pages may take together.


class Pages(Scene):
    wary = True
    part = Speech  # Or `Evidence`, which takes more heap.
    last_words = "done"  # For A on the last page.
    page = 0

    def enter(self, game: Game, pages: list[Page], title: str, back: Go) -> None:
        self.game, self.pages, self.title, self.back = game, pages, title, back
        self.refit()

    def refit(self) -> None:
        self.speech = self.part(self.game, self.services.layout)
        self.turn(0)

    def at_end(self) -> bool:
        return self.page == len(self.pages) - 1

    def finish(self) -> Go:
        """What A does on the last page."""
        return self.back

    def actions(self) -> list[Action]:
        return [
            (A, self.last_words if self.at_end() else "next", self.onward),
            (B, "back", self.back),
            (ACROSS, "page" if self.pages[1:] else "", self.turn),
        ]

    def onward(self) -> Go | None:
        if self.at_end():
            self.sound(tunes.CONFIRM)
            return self.finish()
        self.turn(1)
        return None

    def turn(self, step: int) -> None:
        if 0 <= self.page + step < len(self.pages):
            if step:
                self.sound(tunes.MOVE)
            self.page += step
            self.speech.show(self.pages[self.page])

    def view(self, screen: Screen) -> None:
        page, count = self.pages[self.page], "%d/%d" % (self.page + 1, len(self.pages))
        title = page.title or self.title
        header(screen, title, count if len(title + count) <= _HEADER else "")
        mood = SAD if page.tone == BROKEN else HAPPY if self.at_end() else CALM
        self.speech.draw(screen, COW_FACE + mood)
