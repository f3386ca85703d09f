"""The guesses so far, and the panel beside them."""

from __future__ import annotations

from bullcow.core.rules import BULL
from bullcow.session import DUEL
from bullcow.ui import theme
from bullcow.ui.theme import CHIPS, DIGITS, DIM, ICONS, NIGHT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game import Move
    from bullcow.session import Session
    from bullcow.ui.screen import Screen

OUT, IN = 1, 2  # The marks of a digit note.
ALL = 9  # More chips than any answer has.


def avatar(screen: Screen, session: Session, x: int, y: int, seat: int, scale: int = 1) -> None:
    icon = seat
    if session.mode == DUEL:
        icon = 0 if seat else theme.ROBOT
    screen.sprite(x, y, ICONS, icon, theme.SEAT_INKS[seat], scale)


def draw_move(screen: Screen, x: int, y: int, move: Move, landed: int = ALL) -> None:
    """A guess and the first `landed` of its chips."""
    guess, answer = move
    places = len(guess)
    chips = (b"\1" * (answer // BULL) + b"\2" * (answer % BULL))[:landed] + bytes(places)
    screen.tiles(x, y, DIGITS, guess, WHITE)
    screen.tiles(x + 8 * places + (1 if places > 4 else 6), y, CHIPS, chips[:places])


def draw_history(screen: Screen, session: Session, rows: int, end: int, landed: int = ALL) -> None:
    """Up to `rows` moves that stop before move `end`. The newest has `landed` chips."""
    moves = session.game.moves
    first = max(0, end - rows)
    for row in range(first, end):
        y = 13 + 11 * (row - first)
        if len(session.breakers) > 1:
            avatar(screen, session, 2, y, session.guesser(row))
        else:
            screen.right(13, y - 1, str(row + 1), DIM)
        draw_move(screen, 16, y, moves[row], landed if row == len(moves) - 1 else ALL)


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
        screen.sprite(124, bottom - room // 2 - 10, CHIPS, theme.COW_CHIP, 0, 2)
