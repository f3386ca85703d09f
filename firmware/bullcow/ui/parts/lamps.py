"""A lamp for each button, which lights once it has been pressed."""

from __future__ import annotations

from bullcow.ui.keys import BUTTONS, A
from bullcow.ui.paint.layout import LINE, MARGIN
from bullcow.ui.paint.theme import GREEN, NIGHT, SLATE, WHITE
from bullcow.ui.parts.card import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_COLUMN = 4  # Lamps.
_WIDTH, _PITCH = 72, 16


class Lamps(Piece):
    def __init__(self, seen: set[str]) -> None:
        self.seen = seen

    def height(self, layout: Layout) -> int:
        return _COLUMN * max(_PITCH, layout.finger)

    def draw(self, screen: Screen, area: Area) -> None:
        pitch = area.height // _COLUMN
        for index, key in enumerate(BUTTONS):
            x = area.middle + (MARGIN if index >= _COLUMN else -MARGIN - _WIDTH)
            y = area.y + index % _COLUMN * pitch
            seen = key in self.seen
            if index >= A and screen.caps[index - A] != "SEL":
                key = screen.caps[index - A]  # The board's own name for it.
            label = key + " ok" * seen
            screen.box(x, y, _WIDTH, LINE + 2, GREEN if seen else SLATE)
            screen.center(y + 1, label, NIGHT if seen else WHITE, 1, x + _WIDTH // 2)
            screen.say("words", label)
            screen.target(key, x, y, _WIDTH, pitch, index)
