"""A code over a guess, with the digits that earn chips picked out, and a mascot."""

from __future__ import annotations

from bullcow.ui.paint.layout import LINE, MARGIN, MASCOT, NUMERAL, PADDING, WHEEL
from bullcow.ui.paint.theme import (
    BULL_CHIP,
    CHIPS,
    COW_CHIP,
    DIM,
    GOLD,
    NIGHT,
    NUMERALS,
    PANEL,
    RED,
    TAN,
    WHITE,
)
from bullcow.ui.parts.card import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_PITCH = WHEEL + PADDING
_LABELS = 40  # The room for the two rows' names.
_WIDTH = _LABELS + 3 * _PITCH  # Without the mascot.
_HEIGHT = 2 * _PITCH + LINE
_SECRET = b"\1\2\3"
_GUESS = b"\1\3\2"


class Example(Piece):
    """Chips up to the kind `newest` show, unless the answer is `told` as counts."""

    def __init__(self, newest: int, told: bool, face: int) -> None:
        self.newest, self.told, self.face = newest, told, face

    def height(self, layout: Layout) -> int:
        """The mascot stands beside the example, or over it where there is the height."""
        if layout.body.height >= 2 * MASCOT + _HEIGHT + 4 * LINE + PADDING:
            return 2 * MASCOT + PADDING + _HEIGHT
        return max(MASCOT << layout.wide, _HEIGHT)

    def draw(self, screen: Screen, area: Area) -> None:
        over, told = area.height > 2 * MASCOT, self.told
        scale = 2 if over or screen.layout.wide else 1
        y = area.bottom - _HEIGHT
        left = area.middle - (_WIDTH + (0 if over else PADDING + scale * MASCOT)) // 2
        screen.text(left, y + MARGIN, "Code", DIM)
        screen.text(left, y + _PITCH + MARGIN, "Guess", DIM)
        x, earned = left + _LABELS, b""
        for hidden, tried in zip(_SECRET, _GUESS):
            chip = BULL_CHIP if hidden == tried else COW_CHIP
            marked = chip <= self.newest and not told
            ink = PANEL if not marked else RED if chip == BULL_CHIP else TAN
            _draw_digit(screen, x, y, -1 if told else hidden, ink)
            _draw_digit(screen, x, y + _PITCH, tried, ink)
            if marked:
                screen.sprite(x + PADDING, y + 2 * _PITCH, CHIPS, chip)
                earned += bytes((chip,))
            x += _PITCH
        screen.say("code", b"" if told else _SECRET, "Code ? ? ?" if told else "Code")
        screen.say("code", _GUESS, "Guess")
        counts = "1 bull, 2 cows" * told
        screen.right(x - PADDING, y + 2 * _PITCH - 1, counts, GOLD)
        screen.say("chips", earned, counts)
        x = area.middle - MASCOT if over else x + PADDING
        screen.mascot(x, area.y + PADDING * (scale == 1), self.face, scale)


def _draw_digit(screen: Screen, x: int, y: int, digit: int, ink: int) -> None:
    """A digit in a box of this ink, or a question mark for -1."""
    screen.box(x, y, WHEEL, WHEEL, ink)
    if digit < 0:
        screen.center(y + MARGIN + 1, "?", DIM, 1, x + WHEEL // 2)
    else:
        ink = WHITE if ink == PANEL else NIGHT
        screen.sprite(x + (WHEEL - NUMERAL) // 2, y + 1, NUMERALS, digit, ink)
