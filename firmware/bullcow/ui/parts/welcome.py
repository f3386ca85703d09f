"""What stands in the rows' place before the first guess, and under them after it."""

from __future__ import annotations

from bullcow.ui.keys import ACROSS, ALONG, SELECT
from bullcow.ui.paint.layout import ICON, LINE, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import BULL_CHIP, CHIPS, COW_CHIP, DIM, GOLD
from bullcow.ui.parts.frame import key_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.screen import Screen


_CHIPS = ((BULL_CHIP, "right place"), (COW_CHIP, "wrong place"))
_KEYS = ((ACROSS, "pick a place"), (ALONG, "turn a digit"))
_TYPING = "or type a guess"


def welcome(screen: Screen, keyboard: bool) -> None:
    area = screen.layout.history
    x = area.x + MARGIN
    title, chips, keys = area.band(area.y, min(area.height, 8 * LINE)).stack(
        LINE, 2 * LINE, (2 + keyboard) * LINE
    )
    screen.text(x, title, "Find the code!", GOLD)
    screen.say("words", "Find the code!")
    for line, (chip, words) in enumerate(_CHIPS):
        screen.sprite(x + 1, chips + line * LINE + 1, CHIPS, chip)
        screen.text(x + ICON + PADDING, chips + line * LINE, words)
        screen.say("chips", bytes((chip,)), words)
    for line, (trigger, words) in enumerate(_KEYS):
        key_words(screen, x, keys + line * LINE, trigger, words, DIM, MARGIN)
    if keyboard:
        screen.text(x, keys + 2 * LINE, _TYPING, DIM)
        screen.say("words", _TYPING)


def hint_tip(screen: Screen, rows: int) -> None:
    """In the place of the last row that the history has room for, until a row takes it."""
    layout = screen.layout
    if 0 < rows < layout.rows:
        y = layout.history.y + ROW * (layout.rows - 1)
        key_words(screen, layout.history.x, y, SELECT, "twice: hint", DIM, MARGIN)
