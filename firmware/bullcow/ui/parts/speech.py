"""A page of the coach: its picture and its words."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page
from bullcow.ui.keys import ACROSS, A
from bullcow.ui.paint.layout import MASCOT, PADDING, ROW
from bullcow.ui.paint.theme import GOLD, PINK, SKY, WHITE
from bullcow.ui.parts.caption import Caption
from bullcow.ui.parts.evidence import charts, codes, table
from bullcow.ui.parts.frame import mascot
from bullcow.ui.parts.grid import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen

# For each tone: the ink of the words, and that of what they find.
_INKS = ((WHITE, GOLD), (SKY, SKY), (PINK, PINK))
_ROOMY_ROWS = 7


class Speech:
    def __init__(self, game: Game, layout: Layout) -> None:
        self._rules = game.rules
        self._caption = Caption(layout, max(_ROOMY_ROWS, len(game.moves)) * ROW + PADDING)
        self.board = Board(game, self._caption.picture)
        self._page = Page("")

    def show(self, page: Page) -> None:
        self._page, found = page, _INKS[page.tone][1]
        about = PINK if page.tone == BROKEN else WHITE
        self._caption.write(page.text)
        self.board.show(page.notes, b"", page.supposed, ((about, page.about), (found, page.found)))

    def draw(self, screen: Screen, face: int) -> None:
        """A tap on the words is A, and one on the picture turns back."""
        page, board, caption = self._page, self.board, self._caption
        area, (ink, lit) = caption.picture, _INKS[page.tone]
        if page.table:
            table(screen, area, self._rules, page)
        elif page.charts:
            charts(screen, area, self._rules, page.charts)
        else:
            board.draw_rows(screen, page.rows, lit)
            if page.notes:
                board.draw_grid(screen)
            elif page.codes:
                codes(screen, board.beside.inset(1), page.codes, page.fitting)
            elif not caption.face and area.height >= MASCOT:
                mascot(screen, board.beside, face, False)
        caption.draw(screen, face, ink)
        panel = caption.panel
        screen.target("previous", area.x, area.y, area.width, area.height, ACROSS, -1)
        screen.target("page", panel.x, panel.y, panel.width, panel.height, A)
