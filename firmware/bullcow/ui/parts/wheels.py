"""The row of wheels on which a code is dialled, and codes in large numerals."""

from __future__ import annotations

from bullcow.core.reasoner.noted import ANYWHERE, YES, says
from bullcow.ui.entry import BLANK
from bullcow.ui.keys import PICK
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, NUMERAL, NUMERAL_HEIGHT, WHEEL
from bullcow.ui.paint.theme import (
    BELOW,
    GOLD,
    GREEN,
    LARGE_PEGS,
    NIGHT,
    NUMERALS,
    PINK,
    RED,
    SKY,
    SLATE,
    WHITE,
)
from bullcow.ui.parts.card import Piece
from bullcow.ui.parts.frame import more

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.rules import Rules
    from bullcow.ui.entry import Entry
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_MARK = 2  # The height of the bar under a digit that breaks the rules.


def wheel(screen: Screen, x: int, y: int, digit: int, chosen: bool, ink: int = WHITE) -> None:
    """Ink 0 makes it a peg."""
    screen.box(x, y, WHEEL - 1, WHEEL, GOLD if chosen else SLATE)
    if digit != BLANK:
        draw_numeral(screen, x, y, digit, NIGHT if chosen and ink else ink)


def draw_numeral(screen: Screen, x: int, y: int, digit: int, ink: int) -> None:
    """As on a wheel at `x`, `y`."""
    if ink:
        screen.sprite(x + (WHEEL - NUMERAL) // 2, y + 1, NUMERALS, digit, ink)
    else:
        screen.sprite(x + 1, y + 1, LARGE_PEGS, digit)


def draw_code(
    screen: Screen, x: int, y: int, rules: Rules, code: bytes, ink: int, scale: int = 1
) -> None:
    """A code in large numerals, or pegs."""
    if rules.pegs:
        screen.tiles(x, y, LARGE_PEGS, code, 0, scale)
    else:
        screen.tiles(x, y, NUMERALS, code, ink, scale)


def code_width(rules: Rules) -> int:
    """That of `draw_code`, at a scale of 1."""
    return rules.places * (NUMERAL_HEIGHT if rules.pegs else NUMERAL)


class Wheels(Piece):
    """`covered` hides the digits."""

    size = WHEEL

    def __init__(self, entry: Entry, covered: bool = False) -> None:
        self.entry, self.covered = entry, covered

    def draw(self, screen: Screen, area: Area) -> None:
        places, pitch = len(self.entry.code), screen.layout.wheel
        x = area.middle - pitch * places // 2
        if not self.covered:
            wheels(screen, x, area.y, self.entry)
            return
        screen.say("covers", places)
        for place in range(places):
            screen.box(x, area.y, WHEEL - 1, WHEEL, SLATE)
            screen.text(x + (WHEEL - GLYPH) // 2, area.y + (WHEEL - LINE) // 2, "?")
            screen.target("?", x, area.y, pitch, pitch, PICK, place)
            x += pitch


def wheels(screen: Screen, x: int, y: int, entry: Entry, summary: bytes = b"") -> None:
    """Tinted by a `summary` of the notes."""
    mark, pitch = -1, screen.layout.wheel
    for place, digit in enumerate(entry.code):
        wrong = entry.repeats(place) or (not place and entry.starts_with_zero())
        chosen = place == entry.place
        ink = 0 if entry.rules.pegs else PINK if wrong else WHITE
        wheel(screen, x, y, digit, chosen, ink)
        screen.target("", x, y, pitch, pitch, PICK, place)
        tint = (
            tint_on_wheel(summary, digit, place) if summary and digit != BLANK and not wrong else -1
        )
        if wrong:
            screen.box(x, y + WHEEL - 1, WHEEL - 1, _MARK, RED)
        elif tint >= 0:
            ink = RED if tint == theme.WHEEL_OUT else NIGHT if chosen else GREEN
            screen.sprite(x + 1, y, theme.WHEEL_MARKS, tint, ink)
        if chosen:
            mark = tint
        x += pitch
    screen.say("wheels", entry.code, entry.place, mark, entry.queried)


def tint_on_wheel(summary: bytes, digit: int, place: int) -> int:
    """A slash for a digit that cannot stand here, a line under one that is in, or -1."""
    here = says(summary, digit, place)
    if here:
        return theme.WHEEL_HERE if here == YES else theme.WHEEL_OUT
    return theme.WHEEL_IN if says(summary, digit, ANYWHERE) == YES else -1


def foot(screen: Screen, entry: Entry, summary: bytes, wordings: Sequence[str], ink: int) -> None:
    """Under a game's rows: the wheels, and words beside them."""
    area = screen.layout.entry
    wheels(screen, area.x, area.y, entry, summary)
    left = area.x + WHEEL * len(entry.code) + LINE  # Or a count would read as more of the code.
    beside(screen, wordings, ink, area.column(left, area.right - left))


def beside(screen: Screen, wordings: Sequence[str], ink: int, area: Area) -> None:
    """The first of `wordings` that fits, at the right of the wheels' line."""
    for words in wordings:
        if GLYPH * len(words) <= area.width:
            screen.right(area.right, area.y + (WHEEL - LINE) // 2, words, ink)
            screen.say("aside", words)
            break


def newer_rows(screen: Screen) -> None:
    """The rows are scrolled back."""
    area = screen.layout.entry
    more(screen, area.right - ICON, area.y + (WHEEL - LINE) // 2 + 1, BELOW, GOLD)


def reminder(screen: Screen, words: str) -> None:
    """In the wheels' place."""
    area = screen.layout.entry
    screen.text(area.x, area.y + (WHEEL - LINE) // 2, words, SKY)
    screen.say("words", words)
