"""A scene in which the coach speaks, a page at a time, with the rows in use lit."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.page import Page
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint.theme import COW_FACE, DIM, HAPPY, WHITE
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Talk(Scene):
    title = ""
    last_words = "done"  # For A on the last page.
    back: Go

    def open(self, game: Game, pages: list[Page], job: Task | None, summary: bytes = b"") -> None:
        """Begin with `pages`, while `job` adds the rest. `summary` is the notes at the start."""
        self.speech = Speech(game, self.services.layout)
        self.board = self.speech.board
        self.pages, self.first_summary = pages, summary
        self.job = job
        self.show(0)

    def too_big(self) -> None:
        self.add([Page("Sorry, this one is too big for me to explain.")])

    def add(self, pages: list[Page]) -> None:
        self.pages += pages
        self.show(self.page)

    def show(self, page: int) -> None:
        """One past the last page stands for the one that the job is working on."""
        self.page = page
        now = self.pages[page] if page < len(self.pages) else Page("Thinking...")
        self.lit = now.rows
        self.speech.write(now.text)
        shown = self.first_summary
        for earlier in self.pages[: page + 1]:
            shown = earlier.notes or shown
        self.board.show(shown, shown)

    def at_end(self) -> bool:
        return not self.job and self.page == len(self.pages) - 1

    def finish(self) -> Go | None:
        """What A does on the last page."""
        return self.back

    def actions(self) -> list[Action]:
        return [
            (A, self.last_words if self.at_end() else "next", self.onward),
            (B, "back", self.back),
            (ACROSS, "page", self.turn),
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
        header(screen, self.title, "" if self.job else "%d/%d" % (self.page + 1, len(self.pages)))
        face = COW_FACE + HAPPY if self.at_end() else COW_FACE
        self.speech.draw(screen, self.lit, face, WHITE if self.page < len(self.pages) else DIM)
