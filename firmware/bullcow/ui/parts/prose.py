"""Two lines of wrapped sentences, on a panel."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines

from bullcow.ui.paint.layout import GLYPH, LINE, PADDING
from bullcow.ui.parts.card import Piece, Words, card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen

_LONGEST_LINE = 30  # Characters.


class Prose(Piece):
    """Wrapping takes a board a few milliseconds, so make one when the text changes, and keep it."""

    size = 2 * LINE + PADDING

    def __init__(self, text: str, layout: Layout) -> None:
        columns = min(_LONGEST_LINE, (layout.body.width - PADDING) // GLYPH)
        lines: list[str] = []
        for paragraph in text.split("\n"):  # The library drops line breaks.
            lines += wrap_text_to_lines(paragraph, columns)
        self._words = Words(*lines)

    def draw(self, screen: Screen, area: Area) -> None:
        screen.panel(area)
        card(screen, self._words, area=area)
