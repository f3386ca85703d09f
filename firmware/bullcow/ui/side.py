"""What stands around the history: the side panel, and the count of tries."""

from __future__ import annotations

from bullcow.core.rules import MAX_TRIES
from bullcow.ui import theme
from bullcow.ui.history import avatar
from bullcow.ui.theme import DIGITS, DIM, NIGHT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.screen import Screen

OUT, IN = 1, 2  # The marks of a digit note.


def draw_side(screen: Screen, session: Session, mood: int = theme.CALM) -> None:
    """The rules, the notes, and whoever is guessing."""
    game = session.game
    rules = game.rules
    bottom = screen.height - 32
    screen.box(108, 14, 51, bottom - 14)
    screen.center(
        14, "%d-%d, %s" % (rules.low, rules.high, "may" if rules.repeats else "no"), DIM, 1, 134
    )
    screen.center(25, "repeat" if rules.repeats else "repeats", DIM, 1, 134)
    digits = rules.high - rules.low + 1
    across = (digits + 1) // 2 if digits > 5 else digits
    y = 0
    for index in range(digits):
        x, y = 134 - 5 * across + index % across * 10, 39 + index // across * 11
        mark = game.notes[rules.low + index]
        if mark == IN:
            screen.box(x - 1, y, 10, 10, theme.GREEN)
        elif mark == OUT:
            screen.box(x - 1, y + 4, 9, 2, theme.RED)
        screen.sprite(x, y, DIGITS, rules.low + index, (WHITE, SLATE, NIGHT)[mark])
    room = bottom - y - 11
    if session.breakers:
        row = len(game.moves) - game.over()
        avatar(screen, session, 124, bottom - room // 2 - 10, session.guesser(row), 2)
    elif room >= 32:
        screen.sprite(118, bottom - room // 2 - 16, theme.MASCOTS, theme.COW_FACE + mood)
    else:
        screen.sprite(124, bottom - room // 2 - 10, theme.ICONS, theme.PUZZLE_PIECE, SLATE, 2)


def status(session: Session) -> str:
    """The round and the try, for the header."""
    game, match = session.game, session.match
    if game.given:
        return "One try"
    text = "R%d " % (match.round_of(session.leg)) if match else ""
    text += "Try %d" % (len(game.moves) + 1 - game.over())
    return text + "/%d" % game.tries() if game.tries() < MAX_TRIES else text
