"""A scene in which the coach speaks, a page at a time."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.page import BROKEN, Page
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint.theme import CALM, COW_FACE, HAPPY, SAD
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_HEADER = 25  # The characters that a title and a count of pages may take together.


class Talk(Scene):
    title = ""
    last_words = "done"  # For A on the last page.
    back: Go

    def open(self, game: Game, pages: list[Page], job: Task | None) -> None:
        self.game = game
        self.speech = Speech(game, self.services.layout)
        self.waiting = Page("Thinking...")  # It stands after the last page, until a job adds more.
        self.read(pages, job)

    def refit(self) -> None:
        self.speech = Speech(self.game, self.services.layout)
        self.show(self.page)

    def read(self, pages: list[Page], job: Task | None, page: int = 0) -> None:
        self.pages, self.job = pages, job
        self.show(page)

    def add(self, pages: list[Page]) -> None:
        self.pages += pages
        self.show(self.page)

    def too_big(self) -> None:
        self.add([Page("Sorry, this one is too big for me to explain.")])

    def show(self, page: int) -> None:
        self.page = page
        self.now = self.pages[page] if page < len(self.pages) else self.waiting
        self.speech.show(self.now)

    def at_end(self) -> bool:
        return not self.job and self.page == len(self.pages) - 1

    def finish(self) -> Go | None:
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
        last = len(self.pages) if self.job else len(self.pages) - 1
        if 0 <= self.page + step <= last:
            self.sound(tunes.MOVE)
            self.show(self.page + step)

    def view(self, screen: Screen) -> None:
        title, count = self.now.title or self.title, "%d/%d" % (self.page + 1, len(self.pages))
        header(screen, title, "" if self.job or len(title + count) > _HEADER else count)
        mood = SAD if self.now.tone == BROKEN else HAPPY if self.at_end() else CALM
        self.speech.draw(screen, COW_FACE + mood)
