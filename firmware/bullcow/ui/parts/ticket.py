"""A finished challenge: each row's chips, with no digit to spoil it, beside a panel."""

from __future__ import annotations

from bullcow.ui.paint.layout import GLYPH, ICON, MARGIN, NUMERAL_HEIGHT, ROW
from bullcow.ui.paint.theme import DIM, NUMERALS, SKY, SLATE
from bullcow.ui.parts.card import Piece, card
from bullcow.ui.parts.rows import chips, draw_answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


_ROWS_WIDTH = 62
_PANEL_AT = 41  # Percent of the way across.
_WIDEST_ROW = 16


def ticket(screen: Screen, game: Game, *pieces: Piece) -> None:
    """`pieces` stand on the panel."""
    body = screen.layout.body
    x = _PANEL_AT * body.width // 100 + MARGIN
    left = (x - _ROWS_WIDTH) // 2 + 1 + MARGIN
    pitch = max(ROW, min(_WIDEST_ROW, body.height // game.tries()))
    y = body.stack(pitch * game.tries())[0] + (pitch - ICON) // 2
    for row in range(game.tries()):
        played = row < len(game.moves)
        screen.text(left, y - 1, str(row + 1), DIM if played else SLATE)
        if played:
            tiles = chips(game.moves[row][1], game.rules.places)
            draw_answer(screen, left + 2 * GLYPH, y, b"", tiles, row + 1)
        y += pitch
    panel = body.column(x, body.right - x)
    screen.panel(panel)
    card(screen, *pieces, area=panel)


class Score(Piece):
    """A label and a large number, which is None until it is known and -1 if there is none."""

    size = NUMERAL_HEIGHT

    def __init__(self, label: str, score: int | None) -> None:
        self.label, self.score = label, score

    def draw(self, screen: Screen, area: Area) -> None:
        x, score = area.middle + MARGIN, self.score
        figure = "..." if score is None else "-" if score < 0 else str(score)
        screen.right(x - GLYPH, area.y + MARGIN, self.label)
        if not figure.isdigit():
            screen.text(x, area.y + MARGIN, figure, DIM)
        else:
            screen.tiles(x, area.y, NUMERALS, bytes([int(digit) for digit in figure]), SKY)
        screen.say("words", self.label + " " + figure)
