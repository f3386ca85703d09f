"""The last guess and its answer, large enough to read across a table."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.ui.paint.layout import (
    GLYPH,
    ICON,
    LINE,
    MARGIN,
    MASCOT,
    NUMERAL,
    NUMERAL_HEIGHT,
    PADDING,
    WHEEL,
)
from bullcow.ui.paint.theme import (
    BULL_CHIP,
    BULL_FACE,
    CHIPS,
    COW_CHIP,
    COW_FACE,
    DIM,
    GOLD,
    NUMERALS,
    RED,
    SEAT_INKS,
    TAN,
    WHITE,
)
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.wheels import code_width, draw_code, wheels
from bullcow.wording import digits_in_force

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.entry import Entry
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


_COUNT_WIDTH, _COUNT_HEIGHT = 3 * NUMERAL + 1 + 5 * GLYPH, 3 * NUMERAL_HEIGHT
_STACKED = 2 * (LINE + NUMERAL_HEIGHT) + _COUNT_HEIGHT + MARGIN  # Owner over code over answer.
_OWNER = 2 * 7 * GLYPH + MARGIN  # The room for the longest owner of a guess,
_NEXT = 9 * GLYPH  # and for the words beside the wheels.


def large(screen: Screen, session: Session, entry: Entry, landed: int) -> None:
    """The last guess, its owner and its answer share a panel. Whoever is next is outside it."""
    body, game = screen.layout.body, session.game
    roomy = body.height >= _STACKED + 2 * LINE + WHEEL + 2 * PADDING
    foot = WHEEL + (2 * LINE + PADDING if roomy else 0)
    height = min(_STACKED + LINE, body.height - foot - MARGIN)
    above, below = body.stack(height, foot)
    panel = body.band(above, height)
    screen.panel(panel)
    # The first answer replaces the greeting only when its first chip lands.
    if len(game.moves) > (landed == 0):
        _draw_guess(screen, session, panel.band(panel.y, height - _COUNT_HEIGHT - MARGIN))
        _draw_answer(screen, panel.bottom - _COUNT_HEIGHT - MARGIN, game.moves[-1][1], landed)
    else:
        faces = Faces(BULL_FACE, COW_FACE, scale=2 if height >= 2 * (MASCOT + LINE) + LINE else 1)
        words = Words(
            "I hid %d digits" % game.rules.places, digits_in_force(game.rules), last_ink=DIM
        )
        card(screen, faces, words, area=panel)
    _draw_next(screen, session, entry, body.band(below, foot))


def _draw_guess(screen: Screen, session: Session, area: Area) -> None:
    """The code is as large as there is room for, under its owner or beside them."""
    rules, moves = session.game.rules, session.game.moves
    owner, ink, guess = "Last:", GOLD, moves[-1][0]
    if session.match:
        seat = session.guesser(len(moves) - 1)
        owner, ink = session.name(seat) + ":", SEAT_INKS[seat]
    screen.say("code", guess, owner)
    width = code_width(rules)
    if area.height >= 2 * (LINE + NUMERAL_HEIGHT):
        screen.center(area.y, owner, ink, 2)
        draw_code(screen, area.middle - width, area.y + 2 * LINE, rules, guess, WHITE, 2)
        return
    label = 2 * GLYPH * len(owner) + MARGIN
    scale = 2 if area.height >= 2 * NUMERAL_HEIGHT and _OWNER + 2 * width <= area.width else 1
    x = area.middle - (label + scale * width) // 2
    screen.text(x, area.stack(2 * LINE)[0], owner, ink, 2)
    draw_code(screen, x + label, area.stack(scale * NUMERAL_HEIGHT)[0], rules, guess, WHITE, scale)


def _draw_answer(screen: Screen, y: int, answer: int, landed: int) -> None:
    middle = screen.layout.middle
    bulls = min(answer // BULL, landed)
    cows = min(answer % BULL, landed - bulls)
    words = "BULL " if bulls == 1 else "BULLS", "COW " if cows == 1 else "COWS"
    gap = LINE if screen.layout.wide else GLYPH  # Or BULLS would seem to name the cows.
    for x, count, word, ink, chip in (
        (middle - gap - _COUNT_WIDTH, bulls, words[0], RED, BULL_CHIP),
        (middle + gap, cows, words[1], TAN, COW_CHIP),
    ):
        screen.sprite(x, y, NUMERALS, count, ink, 3)
        x += 3 * NUMERAL + 1
        screen.text(x, y + (_COUNT_HEIGHT - LINE) // 2, word, ink)
        screen.sprite(x, y + _COUNT_HEIGHT - 2 * ICON + 1, CHIPS, chip, 0, 2)
    screen.say("counts", bytes((bulls, cows)), words)


def _draw_next(screen: Screen, session: Session, entry: Entry, area: Area) -> None:
    """Whose wheels they are: over them if there is room, or else beside them."""
    row = len(session.game.moves) - session.game.over()
    words, ink = "Guess %d" % (row + 1), GOLD
    if session.match:
        words, ink = session.name(session.guesser(row)), SEAT_INKS[session.guesser(row)]
    width, y = screen.layout.wheel * len(entry.code), area.bottom - WHEEL
    x, named = area.middle - width // 2, "Next: " + words if session.match else words
    if area.height > WHEEL:
        screen.center(area.y, named, ink, 2)
    else:
        x = area.middle - (width - _NEXT) // 2
        screen.right(x - GLYPH, y + (WHEEL - LINE) // 2, words + " >" * bool(session.match), ink)
    screen.say("words", named)
    wheels(screen, x, y, entry)
