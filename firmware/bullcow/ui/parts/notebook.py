"""The rows and the grid with a cursor, over the button that undoes."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import GLYPH, LINE, MASCOT, PADDING
from bullcow.ui.paint.theme import COW_FACE, DIM, GOLD, NIGHT, PINK, SAD, WHITE
from bullcow.ui.parts.frame import mascot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.grid import Board


_UNDO = "Undo"
_UNDO_WIDTH = GLYPH * len(_UNDO) + 2 * PADDING


def notebook(
    screen: Screen, board: Board, column: int, line: int, can_undo: bool, clashes: bool
) -> None:
    """The button is the line under the grid's last."""
    panel, y, on_grid = board.panel, board.bottom + 1, line < len(board.lines)
    board.draw_rows(screen)
    board.draw_grid(screen)
    if on_grid:
        board.draw_cursor(screen, column, line)
    else:
        screen.box(panel.middle - _UNDO_WIDTH // 2, y, _UNDO_WIDTH, LINE, GOLD)
    screen.center(y, _UNDO, NIGHT if not on_grid else WHITE if can_undo else DIM, 1, panel.middle)
    screen.say("item", _UNDO, not on_grid)
    screen.target(
        _UNDO,
        panel.x,
        y,
        panel.width,
        max(LINE, screen.layout.finger),
        PICK,
        column,
        len(board.lines),
    )
    rest = panel.band(y + LINE, panel.bottom - y - LINE)
    if rest.height >= MASCOT + LINE:
        top = rest.stack(MASCOT + LINE)[0]
        mascot(screen, rest.band(top + LINE, MASCOT), COW_FACE + SAD * clashes, False)
        rest = rest.band(top, LINE)
    if clashes and rest.height >= LINE:
        screen.center(rest.y, "Clash!", PINK, 1, rest.middle)
    elif clashes:
        screen.text(board.area.x + 7 * GLYPH, 0, "!", PINK)
    screen.say("words", "Clash!" * clashes)
