"""Sentences, wrapped to fit an area."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines

from bullcow.ui.paint.layout import GLYPH, LINE
from bullcow.ui.paint.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_LONGEST_LINE = 30  # Characters.


class Prose:
    """Wrapping takes a board a few milliseconds, so make one when the text changes, and keep it."""

    def __init__(self, text: str, width: int) -> None:
        self._lines: list[str] = []
        for paragraph in text.split("\n"):  # The library drops line breaks.
            self._lines += wrap_text_to_lines(paragraph, min(_LONGEST_LINE, width // GLYPH))

    def draw(self, screen: Screen, area: Area, ink: int = WHITE) -> None:
        """Centred both ways."""
        y = area.stack(LINE * len(self._lines))[0]
        for line in self._lines:
            screen.center(y, line, ink, 1, area.middle)
            y += LINE
