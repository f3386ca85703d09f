"""A guided Box 3 game: each answer is put into words, and a guess is suggested."""

from __future__ import annotations

from bullcow.core.game.rules import BULL, spell
from bullcow.scenes.turn import Turn
from bullcow.ui.history import ALL, draw_history
from bullcow.ui.keys import ACROSS, ALONG, A
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import GOLD, RED, TAN
from bullcow.ui.parts.frame import header
from bullcow.ui.side import status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Task
    from bullcow.ui.paint.screen import Screen

_KEYS = ((ACROSS, "picks a place"), (ALONG, "turns its digit"), (A, "tries the guess"))
_KEYS_WIDTH = 106


class Lesson(Turn):
    advice = ""

    def ponder(self) -> Task:
        from bullcow.core.solver.candidates import survivors

        found = yield from survivors(self.game.rules, self.game.moves)
        self.left = left = yield from found.count()
        code = spell(next(found.codes(left // 2)))
        self.advice = "%d codes fit. Try %s" % (left, code) if left > 1 else "Only %s fits!" % code
        return None

    def view(self, screen: Screen) -> None:
        layout, moves = screen.layout, self.game.moves
        body = layout.body
        words = body.band(layout.entry.y - 3 * LINE - MARGIN - 1, 3 * LINE + 1)
        above = body.band(body.y, words.y - body.y - 1)
        header(screen, "Your first game", status(self.session))
        under = not layout.wide and above.height >= 2 * MASCOT + 3 * LINE  # The opening words.
        scale = 2 if under or (layout.wide and above.height >= 2 * MASCOT) else 1
        size = scale * MASCOT
        face = theme.COW_FACE + self.game.won()
        tops = above.stack(2 * LINE, size) if under else above.stack(2 * LINE) + above.stack(size)
        screen.mascot(above.right - size - MARGIN, tops[1], face, scale)
        screen.panel(words)
        draw_history(screen, self.session, above, len(moves), self.landed)
        self.entry.draw(screen, layout.entry.y)
        if not moves:
            y = tops[0]
            screen.text(above.x + MARGIN, y, "I hid 3 digits,")
            screen.text(above.x + MARGIN, y + LINE, "1-3, may repeat.")
            for line, (trigger, what) in enumerate(_KEYS):
                y = words.y + line * LINE
                x = screen.key(words.middle - _KEYS_WIDTH // 2, y, trigger)
                screen.text(x + PADDING, y, what)
        elif self.landed == ALL:
            bulls, cows = divmod(moves[-1][1], BULL)
            screen.center(words.y, "%d in the right place" % bulls, RED)
            screen.center(words.y + LINE, "%d in the wrong place" % cows, TAN)
            screen.center(words.y + 2 * LINE, self.advice if self.left else "", GOLD)
