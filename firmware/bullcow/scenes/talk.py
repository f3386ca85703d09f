"""A scene in which the coach speaks, a page at a time, with the rows in use lit."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.page import Page
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, MASCOT, PADDING, ROW
from bullcow.ui.paint.theme import COW_FACE, DIM, HAPPY, WHITE
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.grid import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_COLUMNS, _LINES = 26, 3  # Every page fits these.
_BESIDE = 300  # A screen this wide has the words beside the rows.
_WORDS_WIDTH = 20 * GLYPH + 2 * PADDING


def wrap(text: str, columns: int, tidy: bool = False) -> list[str]:
    """If `tidy`, a row or a place stays with its number.

    The display library's wrapper would take a sixth of the heap that the coach has.
    """
    lines = []
    while len(text) > columns:
        end = text.rfind(" ", 0, columns + 1)
        if tidy and text[end + 1].isdigit() and text[:end].endswith((" row", " Row", " place")):
            end = text.rfind(" ", 0, end)
        lines.append(text[:end])
        text = text[end + 1 :]
    return lines + [text]


class Talk(Scene):
    title = ""
    last_words = "done"  # For A on the last page.
    back: Go

    def open(self, game: Game, pages: list[Page], job: Task | None, summary: bytes = b"") -> None:
        """Begin with `pages`, while `job` adds the rest. `summary` is the notes at the start."""
        layout = self.services.layout
        body = layout.body.inset(-1)
        if layout.width >= _BESIDE:
            self.words = body.column(body.right - _WORDS_WIDTH, _WORDS_WIDTH)
            rows = body.column(body.x, body.width - _WORDS_WIDTH - PADDING)
        else:
            height = _LINES * LINE + MARGIN
            if layout.tall:  # What a few rows and the grid can spare.
                height = max(height, body.height - max(7, len(game.moves)) * ROW - PADDING)
            self.words = body.band(body.bottom - height, height)
            rows = body.band(body.y, body.height - height - 1)
        self.board = Board(game, rows, True)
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
        text, self.lit = now.text, now.rows
        words = self.words
        self.face_above = words.height >= MASCOT + (_LINES + 1) * LINE + PADDING
        spare = words.width - _COLUMNS * GLYPH >= MASCOT + PADDING
        self.face_beside = not self.face_above and spare
        width = words.width - MASCOT - PADDING if self.face_beside else words.width
        for room, tidy in ((width - 2 * PADDING, True), (width, True), (width, False)):
            self.lines = wrap(text, room // GLYPH, tidy)
            if len(self.lines) * LINE <= words.height:
                break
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
        board, words = self.board, self.words
        header(screen, self.title, "" if self.job else "%d/%d" % (self.page + 1, len(self.pages)))
        board.draw_rows(screen, self.lit)
        face = COW_FACE + HAPPY if self.at_end() else COW_FACE
        if board.lines:
            board.draw_grid(screen)
        elif not (self.face_above or self.face_beside):
            screen.mascot(board.area.right - MASCOT - MARGIN, board.area.stack(MASCOT)[0], face)
        screen.panel(words)
        if self.face_above:
            screen.mascot(words.middle - MASCOT // 2, words.y + MARGIN, face)
            words = words.band(words.y + MASCOT + MARGIN, words.height - MASCOT - MARGIN)
        elif self.face_beside:
            screen.mascot(words.x + MARGIN, words.stack(MASCOT)[0], face)
            words = words.column(words.x + MASCOT + PADDING, words.width - MASCOT - PADDING)
        words = words.inset(MARGIN)
        y = words.y + (words.height - LINE * len(self.lines)) // 2
        for line in self.lines:
            screen.line(words, y, line, WHITE if self.page < len(self.pages) else DIM)
            y += LINE
