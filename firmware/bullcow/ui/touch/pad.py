"""The keys that type digits or letters, over the bar. A digit shows what the notes say of it."""

from __future__ import annotations

from bullcow.ui.entry import BLANK
from bullcow.ui.keys import DIGIT, ERASE, LETTER
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import FINGER, LINE, PADDING, WHEEL, Area
from bullcow.ui.paint.theme import DIM, GREEN, NIGHT, PANEL, RED, SLATE, WHITE
from bullcow.ui.parts.rows import tints_of
from bullcow.ui.parts.wheels import draw_numeral

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen


_ROOMY = 260  # A display this high has taller keys.


def _shape(layout: Layout, symbols: bytes) -> tuple[int, int, int]:
    """Its rows, the symbols in a row, and a key's height."""
    rows = -(-len(symbols) // (layout.width // FINGER - 1))  # Rounded up,
    columns = -(-len(symbols) // rows)  # and so is this.
    return rows, columns, FINGER + PADDING * (layout.height >= _ROOMY)


def pad_height(layout: Layout, symbols: bytes) -> int:
    rows, _, pitch = _shape(layout, symbols)
    return rows * pitch + 1


def pad(screen: Screen, symbols: bytes, rules: Rules | None, summary: bytes) -> None:
    layout = screen.layout
    rows, columns, pitch = _shape(layout, symbols)
    gap = rows * columns - len(symbols)  # The key that erases fills it, or else a new column.
    across = columns + (not gap)
    width, top = layout.width // across, layout.height - layout.foot
    left = (layout.width - width * across) // 2
    tints = bytes(tints_of(summary, symbols))
    for index, symbol in enumerate(symbols):
        key = Area(left + index % columns * width, top + index // columns * pitch, width, pitch)
        if symbol < BLANK:
            _draw_digit(screen, key, symbol, tints[index], bool(rules and rules.pegs))
            screen.target(str(symbol), key.x, key.y, width, pitch, DIGIT, symbol)
        else:
            screen.box(key.x + 1, key.y + 1, width - 2, pitch - 1, SLATE)
            screen.center(key.stack(LINE)[0] + 1, chr(symbol), WHITE, 1, key.middle + 1)
            screen.target(chr(symbol), key.x, key.y, width, pitch, LETTER, symbol)
    if symbols[0] < BLANK:
        screen.say("digits", symbols, tints, columns)
    left += (columns - gap) * width
    if gap:
        _draw_eraser(screen, Area(left, top + (rows - 1) * pitch, gap * width, pitch))
    else:
        _draw_eraser(screen, Area(left, top, width, rows * pitch))


def _draw_eraser(screen: Screen, key: Area) -> None:
    """The usual sign: a cross on a tag that points left."""
    x, y = key.middle - 7, key.y + key.height // 2
    screen.box(key.x + 1, key.y + 1, key.width - 2, key.height - 1, SLATE)
    for step in range(3):
        screen.box(x + step, y - step, 3, 2 + 2 * step, WHITE)
    screen.box(x + 3, y - 4, 11, 10, WHITE)
    screen.text(x + 6, y - 6, "x", NIGHT)
    screen.target("erase", key.x, key.y, key.width, key.height, ERASE)


def _draw_digit(screen: Screen, key: Area, digit: int, tint: int, is_peg: bool) -> None:
    """One that is out is dark and struck through, and one that is in is green and underlined."""
    out, found = tint == theme.OUT, tint == theme.IN
    x, y = key.middle - WHEEL // 2 + 1, key.y + (key.height - WHEEL + 1) // 2
    screen.box(
        key.x + 1,
        key.y + 1,
        key.width - 2,
        key.height - 1,
        PANEL if out else GREEN if found else SLATE,
    )
    draw_numeral(screen, x, y, digit, 0 if is_peg else DIM if out else NIGHT if found else WHITE)
    if out or found:
        mark = theme.WHEEL_OUT if out else theme.WHEEL_IN
        screen.sprite(x + 1, y, theme.WHEEL_MARKS, mark, RED if out else NIGHT)
