"""A game's rows, each with bars for the codes left before and after it, over a panel of words."""

from __future__ import annotations

from bullcow.core.solver.entropy import weight
from bullcow.ui.paint.layout import LINE, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import GOLD, SKY, SLATE
from bullcow.ui.parts.rows import draw_move, move_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.screen import Screen

_BAR = 6  # Its height.


def bars(
    screen: Screen, game: Game, sizes: list[int], cursor: int, lines: Sequence[tuple[str, int]]
) -> None:
    """`sizes` are the codes left before each guess, then after all. Each line has its ink."""
    body, moves = screen.layout.body, game.moves
    panel = body.band(body.bottom - 3 * LINE - 1, 3 * LINE + 1)
    room = (panel.y - body.y) // ROW
    first = max(0, min(cursor - cursor % room, len(moves) - room))
    left = body.x + PADDING + move_width(game.rules) + MARGIN
    full = weight(sizes[0]) // sizes[0]
    y = body.y
    for row in range(first, min(first + room, len(moves))):
        if row == cursor:
            screen.box(0, y, PADDING - 1, ROW - 1, GOLD)
        draw_move(screen, body.x + PADDING, y, game.rules, moves[row], row == cursor)
        # The bars are logarithmic: equal steps are equal information.
        for size, ink in zip(sizes[row : row + 2], (SLATE, SKY)):
            length = weight(size) // size * (body.right - left - MARGIN) // full
            screen.box(left, y + MARGIN, MARGIN + length, _BAR, ink)
        y += ROW
    screen.panel(panel)
    for index, (line, ink) in enumerate(lines):
        screen.line(panel, panel.y + index * LINE, line, ink)
        screen.say("words", line)
