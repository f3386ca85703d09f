"""A code over guesses. Chips lie in a tray beside their guess, since they belong to no place."""

from __future__ import annotations

from bullcow.core.game.rules import score
from bullcow.ui.paint.layout import ICON, MARGIN, MASCOT, NUMERAL, PADDING, WHEEL
from bullcow.ui.paint.theme import (
    BULL_CHIP,
    CHIPS,
    COW_CHIP,
    DIM,
    NIGHT,
    NO_CHIP,
    NUMERALS,
    PANEL,
    RED,
    TAN,
    WHITE,
)
from bullcow.ui.parts.card import Piece
from bullcow.ui.parts.rows import chips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_PITCH = WHEEL + MARGIN
_LABELS = 35  # The room for the rows' names.
_GAP = 12  # Between a guess and its tray.
_TRAY = 3 * ICON + 2 * PADDING
_WIDTH = _LABELS + 3 * _PITCH + _GAP + _TRAY  # Without the mascot.
_HEIGHT = 3 * _PITCH


class Example(Piece):
    """Chips up to the kind `newest` show, and the digits that earn them take their colours."""

    def __init__(self, secret: bytes, guesses: Sequence[bytes], newest: int, face: int) -> None:
        self.secret, self.guesses, self.newest, self.face = secret, guesses, newest, face

    def height(self, layout: Layout) -> int:
        """The mascot stands over the example where there is the height."""
        over = layout.body.height >= MASCOT + _HEIGHT + 2 * _PITCH
        return _HEIGHT + (MASCOT + PADDING) * over

    def draw(self, screen: Screen, area: Area) -> None:
        left, y = area.middle - _WIDTH // 2, area.bottom - _HEIGHT
        if area.height > _HEIGHT:
            screen.mascot(area.middle - MASCOT // 2, area.y, self.face)
        elif area.width >= _WIDTH + MASCOT + _GAP:
            left -= (MASCOT + _GAP) // 2
            screen.mascot(left + _WIDTH + _GAP, area.stack(MASCOT)[0], self.face)
        elif self.newest == NO_CHIP:  # There is no tray yet.
            screen.mascot(left + _WIDTH - MASCOT, area.stack(MASCOT)[0], self.face)
        alone = len(self.guesses) == 1
        y += _PITCH // 2 * alone
        self._draw_code(screen, left, y, "Code", self.secret, self.guesses[0] if alone else b"")
        for guess in self.guesses:
            y += _PITCH
            self._draw_code(screen, left, y, "Guess", guess, self.secret)
            earned = bytes([c for c in chips(score(self.secret, guess), 3) if c <= self.newest])
            if earned:
                x = left + _WIDTH - _TRAY
                screen.box(x, y, _TRAY, WHEEL)
                screen.tiles(x + PADDING, y + PADDING, CHIPS, (earned + bytes(3))[:3])
                screen.say("chips", earned, "")

    def _draw_code(
        self, screen: Screen, x: int, y: int, label: str, code: bytes, other: bytes
    ) -> None:
        screen.text(x, y + MARGIN, label, DIM)
        x += _LABELS
        for place, digit in enumerate(code):
            chip = NO_CHIP if not other else BULL_CHIP if other[place] == digit else COW_CHIP
            ink = (PANEL, RED, TAN)[chip if chip <= self.newest else NO_CHIP]
            screen.box(x, y, WHEEL, WHEEL, ink)
            ink = WHITE if ink == PANEL else NIGHT
            screen.sprite(x + (WHEEL - NUMERAL) // 2, y + 1, NUMERALS, digit, ink)
            x += _PITCH
        screen.say("code", code, label)
