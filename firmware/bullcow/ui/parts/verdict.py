"""A guess and an answer on a panel, under words about that answer."""

from __future__ import annotations

from bullcow.ui.paint.layout import ICON, LINE
from bullcow.ui.parts.card import Piece, Words
from bullcow.ui.parts.rows import draw_move, move_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


class Verdict(Piece):
    size = 3 * LINE

    def __init__(self, words: str, ink: int, rules: Rules, move: Move) -> None:
        self.words, self.ink, self.rules, self.move = words, ink, rules, move

    def draw(self, screen: Screen, area: Area) -> None:
        words, row = area.stack(LINE, ICON)
        screen.panel(area)
        Words(self.words, ink=self.ink).draw(screen, area.band(words, LINE))
        draw_move(screen, area.middle - move_width(self.rules) // 2, row, self.rules, self.move)
