"""The rows and the grid with a cursor, over a few buttons and a line of help."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, MASCOT
from bullcow.ui.paint.theme import COW_FACE, DIM, GOLD, NIGHT, PINK, SAD, SLATE, WHITE
from bullcow.ui.parts.frame import mascot
from bullcow.ui.parts.grid import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen

_BUTTONS_WIDTH = 86  # Of three with four letters each.
_LEAST_TAPPED = 14


class Notebook:
    """The buttons are the line under the grid's last. A tap gives PICK a column and a line."""

    def __init__(self, game: Game, layout: Layout) -> None:
        area = layout.body.inset(-MARGIN)
        self._button = max(LINE, layout.finger) + 1
        lines = game.rules.places + 1 + game.rules.repeats
        self._help = None
        if not layout.touch or area.height - self._button - LINE >= lines * _LEAST_TAPPED:
            self._help = area.band(area.bottom - LINE, LINE)
            area = area.band(area.y, area.height - LINE)
        self.board = Board(game, area, self._button, _BUTTONS_WIDTH, layout.touch)

    def draw(
        self,
        screen: Screen,
        cursor: tuple[int, int],
        buttons: Sequence[str],
        help: str,
        clash: bool,
    ) -> None:
        board, panel = self.board, self.board.panel
        board.draw_rows(screen)
        board.draw_grid(screen)
        for line in range(len(board.lines) if screen.listeners else 0):
            for column, digit in enumerate(board.digits):
                label = "%d in %d" % (digit, line) if line else str(digit)
                x, y = board.left + board.cell * column, board.top + board.pitch * line
                screen.target(label, x, y, board.cell, board.pitch, PICK, column, line)
        column, line = cursor
        if line < len(board.lines):
            self._draw_cursor(screen, column, line)
        self._draw_buttons(screen, buttons, column if line == len(board.lines) else -1)
        top = board.bottom + self._button
        if panel.bottom - top >= MASCOT:
            mascot(screen, panel.band(top, panel.bottom - top), COW_FACE + SAD * clash, False)
        if self._help:
            screen.line(self._help, self._help.y, help, PINK if clash else DIM)
        screen.say("words", help)

    def _draw_cursor(self, screen: Screen, column: int, line: int) -> None:
        """A frame, so that the mark inside keeps its colour."""
        board = self.board
        x, y = board.left + board.cell * column - 1, board.top + board.pitch * line - 1
        width, height = board.cell + 1, board.pitch + 1
        screen.box(x, y, width, 1, GOLD)
        screen.box(x, y + height - 1, width, 1, GOLD)
        screen.box(x, y + 1, 1, height - 2, GOLD)
        screen.box(x + width - 1, y + 1, 1, height - 2, GOLD)

    def _draw_buttons(self, screen: Screen, buttons: Sequence[str], chosen: int) -> None:
        panel, y, height = self.board.panel, self.board.bottom + 1, self._button - 1
        x, spare = panel.x, panel.width - GLYPH * len("".join(buttons))
        for index, label in enumerate(buttons):
            width = GLYPH * len(label) + spare // len(buttons)
            screen.box(x + 1, y, width - 1, height, GOLD if index == chosen else SLATE)
            ink = NIGHT if index == chosen else WHITE
            screen.center(y + (height - LINE) // 2, label, ink, 1, x + 1 + width // 2)
            screen.say("item", label, index == chosen)
            screen.target(label, x, y, width, height, PICK, index, len(self.board.lines))
            x += width
