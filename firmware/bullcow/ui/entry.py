"""The row of wheels on which a code is dialled."""

from __future__ import annotations

from bullcow.core.reasoner.noted import ANYWHERE, NO, YES, says
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import NUMERAL, NUMERAL_HEIGHT, WHEEL
from bullcow.ui.paint.theme import (
    GOLD,
    LARGE_PEGS,
    NIGHT,
    NUMERALS,
    PEG_RULES,
    PINK,
    RED,
    SLATE,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules
    from bullcow.ui.paint.screen import Screen

_MARK = 2  # The height of the bar under a digit that breaks the rules.


def wheel(screen: Screen, x: int, y: int, digit: int, chosen: bool, ink: int = WHITE) -> None:
    """Ink 0 makes it a peg."""
    screen.box(x, y, WHEEL - 1, WHEEL, GOLD if chosen else SLATE)
    if ink:
        screen.sprite(x + (WHEEL - NUMERAL) // 2, y + 1, NUMERALS, digit, NIGHT if chosen else ink)
    else:
        screen.sprite(x + 1, y + 1, LARGE_PEGS, digit)


def draw_code(
    screen: Screen, x: int, y: int, rules: Rules, code: bytes, ink: int, scale: int = 1
) -> None:
    """A code in large numerals, or pegs."""
    if rules.name == PEG_RULES:
        screen.tiles(x, y, LARGE_PEGS, code, 0, scale)
    else:
        screen.tiles(x, y, NUMERALS, code, ink, scale)


def code_width(rules: Rules) -> int:
    """That of `draw_code`, at a scale of 1."""
    return rules.places * (NUMERAL_HEIGHT if rules.name == PEG_RULES else NUMERAL)


class Entry:
    def __init__(self, rules: Rules, code: bytes = b"") -> None:
        """With no `code` it starts from a legal one that says nothing."""
        self.rules = rules
        self._span = rules.high - rules.low + 1
        first = 1 if rules.high >= rules.places and not rules.low else 0
        self.code = code or bytes(
            [rules.low + (first + place) % self._span for place in range(rules.places)]
        )
        self.place = 0

    def move(self, step: int) -> None:
        self.place = (self.place + step) % len(self.code)

    def turn(self, step: int) -> None:
        low = self.rules.low
        self.set(low + (self.code[self.place] - low + step) % self._span)

    def set(self, digit: int) -> None:
        self.code = self.code[: self.place] + bytes((digit,)) + self.code[self.place + 1 :]

    def warning(self, place: int) -> str:
        """How the digit in `place` breaks the rules, in a word or two, or ""."""
        digit = self.code[place]
        if not self.rules.repeats and list(self.code).count(digit) > 1:
            return "Repeat"
        return "Zero first" if self.rules.nozero and not place and not digit else ""

    def first_warning(self) -> str:
        repeated = not self.rules.repeats and len(set(self.code)) < len(self.code)
        return self.warning(0) or ("Repeat" if repeated else "")

    def draw(self, screen: Screen, y: int, x: int = 0, summary: bytes = b"") -> None:
        """Centred, unless `x` is given, and tinted by a `summary` of the notes."""
        x = x or screen.layout.middle - WHEEL * len(self.code) // 2
        for place, digit in enumerate(self.code):
            wrong = self.warning(place)
            ink = 0 if self.rules.name == PEG_RULES else PINK if wrong else WHITE
            wheel(screen, x, y, digit, place == self.place, ink)
            if wrong:
                screen.box(x, y + WHEEL - 1, WHEEL - 1, _MARK, RED)
            elif summary:
                self._tint(screen, x + 1, y, summary, place)
            x += WHEEL

    def _tint(self, screen: Screen, x: int, y: int, summary: bytes, place: int) -> None:
        """A slash for a digit that cannot stand here, and a line under one that is in."""
        here = says(summary, self.code[place], place)
        ink = NIGHT if place == self.place else theme.GREEN
        if here == YES:
            screen.sprite(x, y, theme.WHEEL_MARKS, theme.WHEEL_HERE, ink)
        elif here == NO:
            screen.sprite(x, y, theme.WHEEL_MARKS, theme.WHEEL_OUT, RED)
        elif says(summary, self.code[place], ANYWHERE) == YES:
            screen.sprite(x, y, theme.WHEEL_MARKS, theme.WHEEL_IN, ink)
