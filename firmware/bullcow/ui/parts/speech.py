"""A page of the coach: its words, under the rows and the notes that they speak of."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page
from bullcow.ui.keys import ACROSS, A
from bullcow.ui.paint.layout import MASCOT, PADDING, ROW
from bullcow.ui.paint.theme import GOLD, PINK, SKY, WHITE
from bullcow.ui.parts.caption import Caption
from bullcow.ui.parts.frame import mascot
from bullcow.ui.parts.grid import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen

# For each tone: the ink of the words, and that of what they find.
_INKS = ((WHITE, GOLD), (SKY, SKY), (PINK, PINK))
_ROOMY_ROWS = 7


class Speech:
    def __init__(self, game: Game, layout: Layout) -> None:
        self.rules = game.rules
        self._caption = Caption(layout, max(_ROOMY_ROWS, len(game.moves)) * ROW + PADDING)
        self.board = Board(game, self._caption.picture)
        self.page = Page("")

    def show(self, page: Page) -> None:
        self.page, found = page, _INKS[page.tone][1]
        about = PINK if page.tone == BROKEN else WHITE
        self._caption.write(page.text)
        self.board.show(page.notes, b"", page.supposed, ((about, page.about), (found, page.found)))

    def draw(self, screen: Screen, face: int) -> None:
        """A tap on the words is A, and one on the picture turns back."""
        caption, area = self._caption, self._caption.picture
        self.draw_picture(screen, area, face)
        caption.draw(screen, face, _INKS[self.page.tone][0])
        panel = caption.panel
        screen.target("previous", area.x, area.y, area.width, area.height, ACROSS, -1)
        screen.target("page", panel.x, panel.y, panel.width, panel.height, A)

    def draw_picture(self, screen: Screen, area: Area, face: int) -> None:
        page, board = self.page, self.board
        board.draw_rows(screen, page.rows, _INKS[page.tone][1])
        if page.notes:
            board.draw_grid(screen)
        elif not (page.codes or self._caption.face) and area.height >= MASCOT:
            mascot(screen, board.beside, face, False)
