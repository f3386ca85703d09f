"""A cross to aim at. A tap anywhere counts, since the screen may not know where it was."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import FINGER
from bullcow.ui.paint.theme import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.screen import Screen


def cross(screen: Screen, point: tuple[int, int]) -> None:
    """`point` is in the display's pixels."""
    layout = screen.layout
    x, y = layout.to_logical(point)
    arm = FINGER // 2
    screen.box(x - arm, y - 1, 2 * arm, 2, GOLD)
    screen.box(x - 1, y - arm, 2, 2 * arm, GOLD)
    screen.target("", 0, 0, layout.width, layout.height, PICK)
    screen.target("cross", x - arm, y - arm, FINGER, FINGER, PICK)
