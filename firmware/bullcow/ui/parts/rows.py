"""The guesses so far, tinted by the notes."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.core.reasoner.noted import ANYWHERE, noted
from bullcow.session import AVATARS
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, ROW
from bullcow.ui.paint.theme import CHIPS, DIGITS, DIM, ICONS, MARKS, PEG_MARKS, PEGS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

ALL = 9  # More chips than any answer has.
LABEL = 2 * GLYPH + 1  # The room for a row's number or avatar.
_DIGIT, _PEG = 8, 10  # Their widths.
_IN_CODE = 1 << ANYWHERE
_COVERS = {theme.NOT_HERE: theme.DIMMED, theme.OUT: theme.SLASHED}


def icon_of(session: Session, seat: int) -> int:
    if session.mode.device_seat < 0:
        return seat
    return theme.ROBOT if seat == session.mode.device_seat else 0


def avatar(screen: Screen, session: Session, x: int, y: int, seat: int, scale: int = 1) -> None:
    screen.sprite(x, y, ICONS, icon_of(session, seat), theme.SEAT_INKS[seat], scale)


def digit_width(rules: Rules) -> int:
    return _PEG if rules.pegs else _DIGIT


def move_width(rules: Rules) -> int:
    return _chips_at(rules) + ICON * rules.places


def _chips_at(rules: Rules) -> int:
    return digit_width(rules) * rules.places + (1 if rules.places > 4 else GLYPH)


def tints_of(summary: bytes, digits: bytes, first: int = -1) -> bytearray:
    """The tiles of MARKS that lie over `digits`, which stand from place `first`, or nowhere.

    Every key draws every row, so this reads the summary's bits itself, as `noted.says` would.
    """
    tints = bytearray(len(digits))
    for place, digit in enumerate(digits if summary else b""):
        no, yes = summary[2 * digit], summary[2 * digit + 1]
        here = 1 << first + place if first >= 0 else 0
        if no & _IN_CODE:
            tints[place] = theme.OUT
        elif yes & here:
            tints[place] = theme.HERE
        elif yes & _IN_CODE:
            tints[place] = theme.IN_ELSEWHERE if no & here else theme.IN
        elif no & here:
            tints[place] = theme.NOT_HERE
    return tints


def draw_guess(
    screen: Screen, x: int, y: int, rules: Rules, guess: bytes, summary: bytes, first: int = 0
) -> None:
    """Or the part of one that starts at place `first`."""
    pegs = rules.pegs
    screen.tiles(x, y, PEGS if pegs else DIGITS, guess, 0 if pegs else WHITE)
    if not summary:
        return
    tints = tints_of(summary, guess, first)
    if not pegs:
        for place, tint in enumerate(tints):
            if tint in _COVERS:  # A digit is dimmed by a dim copy that covers it.
                tints[place] = _COVERS[tint] + guess[place]
    if any(tints):
        screen.tiles(x, y, PEG_MARKS if pegs else MARKS, bytes(tints))


def draw_digits(
    screen: Screen, x: int, y: int, rules: Rules, digits: bytes, tints: bytes, scale: int
) -> None:
    """Some of the digits in play, an ICON apart so that they read as no code."""
    pegs = rules.pegs
    screen.tiles(x, y, PEGS if pegs else theme.SPACED_DIGITS, digits, 0 if pegs else WHITE, scale)
    if any(tints):
        screen.tiles(x, y, PEG_MARKS, tints, 0, scale)


def draw_move(
    screen: Screen, x: int, y: int, rules: Rules, move: Move, chosen: bool = False
) -> None:
    """A guess and its chips, untinted."""
    guess, answer = move
    draw_guess(screen, x, y, rules, guess, b"")
    draw_answer(screen, x + _chips_at(rules), y, guess, chips(answer, rules.places), 0, chosen)


def draw_answer(
    screen: Screen, x: int, y: int, guess: bytes, tiles: bytes, number: int, lit: bool = False
) -> None:
    """The chips that end a row. `number` is the row's, or 0 where none shows."""
    screen.tiles(x, y, CHIPS, tiles)
    screen.say("row", number, guess, tiles, lit)


def chips(answer: int, places: int, landed: int = ALL) -> bytes:
    """An answer as tiles of CHIPS."""
    bulls, cows = divmod(answer, BULL)
    tiles = [theme.BULL_CHIP] * bulls + [theme.COW_CHIP] * cows
    return bytes((tiles[:landed] + [theme.NO_CHIP] * places)[:places])


def rows(
    screen: Screen, session: Session, landed: int = ALL, older: int = 0, area: Area | None = None
) -> None:
    """As many moves as fit, leaving out the `older` newest. The newest has `landed` chips."""
    game, area = session.game, area or screen.layout.history
    rules, summary, end = game.rules, noted(game), len(game.moves) - older
    x, y = area.x + LABEL, area.y + 1
    right = x + _chips_at(rules)
    for row in range(max(0, end - (area.height + 1) // ROW), end):
        number = draw_label(screen, session, area.x, y, row, True)
        guess, answer = game.moves[row]
        draw_guess(screen, x, y, rules, guess, summary)
        tiles = chips(answer, rules.places, landed if row == len(game.moves) - 1 else ALL)
        draw_answer(screen, right, y, guess, tiles, number)
        y += ROW


def draw_label(screen: Screen, session: Session, x: int, y: int, row: int, played: bool) -> int:
    """Whose row it is, or else its number. Returns that number, or 0."""
    if session.shared:
        avatar(screen, session, x, y, session.guesser(row))
        if played:
            screen.say("owner", AVATARS[session.guesser(row)])
        return 0
    # In bytes, since a new str would be sought among all the names.
    screen.tiles(x - 1, y - 1, theme.FONT, b"%d" % (row + 1), DIM)
    return row + 1
