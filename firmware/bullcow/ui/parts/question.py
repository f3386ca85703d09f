"""The device's guess under its earlier ones, and the two wheels that answer it."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import LINE, MARGIN, NUMERAL_HEIGHT, PADDING, WHEEL
from bullcow.ui.paint.theme import DIM, GOLD, RED, TAN, WHITE
from bullcow.ui.parts.rows import ALL, rows
from bullcow.ui.parts.wheels import draw_code, wheel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.entry import Entry
    from bullcow.ui.paint.screen import Screen


_GUESS_AT, _COWS_AT = 36, 64  # From the left.


def question(screen: Screen, session: Session, guess: bytes) -> None:
    """`guess` is empty while the device thinks."""
    history, game = screen.layout.history, session.game
    x, y = history.x + MARGIN, history.bottom - NUMERAL_HEIGHT - PADDING * screen.layout.tall
    above = history.band(history.y, y - history.y - 1)
    rows(screen, session, ALL, 0, above)
    if not game.moves:
        ask, tell = above.stack(2 * LINE, LINE)
        lines = "Think of a code", "of %d digits." % game.rules.places, "Score my guesses"
        for line, top in zip(lines, (ask, ask + LINE, tell)):
            screen.text(x, top, line, DIM if top == tell else GOLD)
        screen.say("words", *lines)
    words = "Is it" if guess else "Thinking..."
    screen.text(x, y + MARGIN, words, WHITE if guess else DIM)
    if guess:
        draw_code(screen, x + _GUESS_AT, y, game.rules, guess, GOLD)
    screen.say("code", guess, words)


def answer_wheels(screen: Screen, entry: Entry) -> None:
    area, counts, place = screen.layout.entry, entry.code, entry.place
    # A space keeps a word's length, so that it changes in place.
    words = "bull " if counts[0] == 1 else "bulls", "cow " if counts[1] == 1 else "cows"
    for index, (label, ink) in enumerate((("bulls", RED), ("cows", TAN))):
        x = area.x + index * _COWS_AT
        wheel(screen, x, area.y, counts[index], index == place)
        screen.text(x + WHEEL + PADDING, area.y + (WHEEL - LINE) // 2, words[index], ink)
        screen.target(label, x, area.y, _COWS_AT, screen.layout.wheel, PICK, index)
    screen.say("counts", counts, words, place, entry.queried)
