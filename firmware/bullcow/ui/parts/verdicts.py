"""A game's rows, each with a verdict, over a caption for the one under the cursor."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import DIM, GOLD, GREEN, ICONS, PINK, SLATE, TAN, WHITE
from bullcow.ui.parts.caption import Caption
from bullcow.ui.parts.rows import chips, digit_width, draw_answer, draw_guess

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen

# For each of `core.solver.judgement`'s verdicts: its word, its shape and its ink.
_LOOKS = (
    ("Fine", theme.DASH, DIM),
    ("Best", theme.STAR_ICON, GREEN),
    ("Good", theme.TICK, GREEN),
    ("Weak", theme.SAG, TAN),
    ("Poor", theme.CROSS_ICON, PINK),
    ("Won", theme.TROPHY, GOLD),
)
_VERDICT_WIDTH = ICON + MARGIN + 4 * GLYPH
_WIDEST_GAP = 8


class Verdicts:
    """After the rows comes one more line, of words. A tap gives PICK the line."""

    def __init__(self, game: Game, layout: Layout) -> None:
        self._game, self._pitch = game, max(ROW + layout.tall, layout.finger)
        self.caption = Caption(layout, (len(game.moves) + 1) * self._pitch + PADDING)
        self._first = 0

    def follow(self, cursor: int) -> None:
        """Scroll to keep the lines on both sides of the cursor in view."""
        room, last = self.caption.picture.height // self._pitch, len(self._game.moves)
        first = max(min(self._first, cursor - 1), cursor + 2 - room)
        self._first = max(0, min(first, last + 1 - room))

    def draw(self, screen: Screen, verdicts: Sequence[int], cursor: int, last: str) -> None:
        """There are `verdicts` for the rows that have been judged so far."""
        area, pitch = self.caption.picture, self._pitch
        moves, rules = self._game.moves, self._game.rules
        widths = (
            GLYPH * len(str(len(moves))),
            digit_width(rules) * rules.places,
            ICON * rules.places,
        )
        gap = min(_WIDEST_GAP, (area.width - sum(widths) - _VERDICT_WIDTH) // 5)
        width = sum(widths) + _VERDICT_WIDTH + 5 * gap
        left, top = area.middle - width // 2, area.y
        for row in range(self._first, min(self._first + area.height // pitch, len(moves) + 1)):
            x, y, chosen = left + gap + widths[0], top + (pitch - ICON + 1) // 2, row == cursor
            if chosen:
                screen.box(left, top, width, pitch, SLATE)
            label = last if row == len(moves) else str(row + 1)
            screen.target(label, left, top, width, pitch, PICK, row)
            top += pitch
            if row == len(moves):
                screen.center(y - 1, last, WHITE if chosen else DIM, 1, area.middle)
                screen.say("item", last, chosen)
                break
            guess, answer = moves[row]
            screen.right(x, y - 1, label, GOLD if chosen else DIM)
            draw_guess(screen, x + gap, y, rules, guess, b"")
            x += widths[1] + 2 * gap
            draw_answer(screen, x, y, guess, chips(answer, rules.places), row + 1, chosen)
            if row < len(verdicts):
                word, icon, ink = _LOOKS[verdicts[row]]
                screen.sprite(x + widths[2] + gap, y, ICONS, icon, ink)
                screen.text(x + widths[2] + gap + ICON + MARGIN, y - 1, word, ink)
                screen.say("aside", word)
        poor = cursor < len(verdicts) and _LOOKS[verdicts[cursor]][2] in (TAN, PINK)
        self.caption.draw(screen, theme.COW_FACE + (theme.SAD if poor else theme.HAPPY), WHITE)
