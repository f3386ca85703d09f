"""The panel beside the history: the rules, the notes, and whoever is guessing."""

from __future__ import annotations

from bullcow.core.reasoner.noted import noted
from bullcow.ui.keys import DIGIT
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, ROW
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.rows import LABEL, avatar, draw_digits, move_width, tints_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.paint.screen import Screen

_ACROSS = 5  # Digits in a line of a narrow panel.
_WORDS = 16 * GLYPH - MARGIN  # The room that a new game's help takes in the history's place.


def side_panel(screen: Screen, session: Session, mood: int = theme.CALM) -> None:
    layout, game = screen.layout, session.game
    side, rules = layout.side, game.rules
    if session.mode.has_secret:  # Take what the history leaves.
        left = min(side.x, MARGIN + max(_WORDS, LABEL + move_width(rules) + MARGIN))
        side = side.column(left, side.right - left)
    screen.panel(side)
    span = "%d-%d, %s" % (rules.low, rules.high, "may" if rules.repeats else "no")
    word = "repeat" if rules.repeats else "repeats"
    lines = (span + " " + word,) if layout.wide else (span, word)
    for index, line in enumerate(lines):
        screen.center(side.y + index * ROW, line, DIM, 1, side.middle)
    screen.say("words", *lines)
    y = side.y + ROW * (len(lines) - 1)
    digits = bytes(range(rules.low, rules.high + 1))
    tints = bytes(tints_of(noted(game), digits))
    scale = 2 if layout.tall and side.width > 2 * _ACROSS * ICON else 1
    across = side.width // (scale * ICON) if layout.wide else _ACROSS
    down = -(-len(digits) // across)  # Rounded up,
    across = -(-len(digits) // down)  # and so is this.
    screen.say("digits", digits, tints, across)
    x, y = side.middle - scale * (ICON * across - 1) // 2, y + LINE + MARGIN
    tappable = screen.listeners and not layout.touch  # There, the pad has larger keys.
    for first in range(0, len(digits), across):
        end = first + across
        draw_digits(screen, x, y, rules, digits[first:end], tints[first:end], scale)
        for column, digit in enumerate(digits[first:end] if tappable else b""):
            left = x + scale * ICON * column
            screen.target(str(digit), left, y, scale * ICON, scale * LINE, DIGIT, digit)
        y += scale * LINE
    rest = side.band(y - MARGIN, side.bottom - y + MARGIN)
    scale = 2 if min(rest.width, rest.height) >= 2 * MASCOT else 1
    size = scale * (2 * ICON if session.breakers else MASCOT)
    x, y = side.middle - size // 2, rest.stack(size)[0]
    if session.breakers:
        avatar(screen, session, x, y, session.guesser(len(game.moves) - game.over()), 2 * scale)
    elif rest.height >= size:
        screen.mascot(x, y, theme.COW_FACE + mood, scale)
