"""A page of the coach's words, under or beside the rows and the grid."""

from __future__ import annotations

from bullcow.ui.keys import A
from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, MASCOT, PADDING, ROW
from bullcow.ui.parts.frame import mascot
from bullcow.ui.parts.grid import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Area, Layout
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


class Speech:
    def __init__(self, game: Game, layout: Layout) -> None:
        body = layout.body.inset(-1)
        if layout.width >= _BESIDE:
            panel = body.column(body.right - _WORDS_WIDTH, _WORDS_WIDTH)
            rows = body.column(body.x, body.width - _WORDS_WIDTH - PADDING)
        else:
            height = _LINES * LINE + MARGIN
            if layout.tall:  # What a few rows and the grid can spare.
                height = max(height, body.height - max(7, len(game.moves)) * ROW - PADDING)
            panel = body.band(body.bottom - height, height)
            rows = body.band(body.y, body.height - height - 1)
        self.board = Board(game, rows, True)
        self._panel = self._words = panel
        self._face: Area | None = None  # Over the words, beside them, or in the grid's place.
        self._lines: list[str] = []
        if panel.height >= MASCOT + (_LINES + 1) * LINE + PADDING:
            self._face = panel.band(panel.y + MARGIN, MASCOT)
            self._words = panel.band(self._face.bottom, panel.bottom - self._face.bottom)
        elif panel.width - _COLUMNS * GLYPH >= MASCOT + PADDING:
            self._face = panel.column(panel.x + MARGIN, MASCOT)
            self._words = panel.column(panel.x + MASCOT + PADDING, panel.width - MASCOT - PADDING)
        elif not self.board.lines:
            self._face = rows.column(rows.right - MASCOT - MARGIN, MASCOT)

    def write(self, text: str) -> None:
        width = self._words.width
        for room, tidy in ((width - 2 * PADDING, True), (width, True), (width, False)):
            self._lines = wrap(text, room // GLYPH, tidy)
            if len(self._lines) * LINE <= self._panel.height:
                break

    def draw(self, screen: Screen, lit: Sequence[int], face: int, ink: int) -> None:
        panel, words = self._panel, self._words.inset(MARGIN)
        self.board.draw_rows(screen, lit)
        if self.board.lines:
            self.board.draw_grid(screen)
        screen.panel(panel)
        if self._face:
            mascot(screen, self._face, face, False)
        y = words.y + (words.height - LINE * len(self._lines)) // 2
        for line in self._lines:
            screen.line(words, y, line, ink)
            y += LINE
        screen.say("speech", self._lines)
        screen.target("page", panel.x, panel.y, panel.width, panel.height, A)
