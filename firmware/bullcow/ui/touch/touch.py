"""All that a touch screen adds. The shell holds it, so that no scene need import it."""

from __future__ import annotations

from bullcow.ui.paint.layout import FINGER
from bullcow.ui.touch.bar import bar, bar_rows
from bullcow.ui.touch.pad import pad, pad_height
from bullcow.ui.touch.sheet import sheet
from bullcow.ui.touch.slabs import Slabs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Keypad
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen


class Touch:
    def __init__(self) -> None:
        self.listing = Slabs
        self.sheet = sheet

    def make_room(self, layout: Layout, keypad: Keypad | None, actions: list[Action]) -> None:
        """Before a picture: the body is what the bar and any pad leave."""
        foot = FINGER * len(bar_rows(layout, actions))
        foot += pad_height(layout, keypad[0]) if keypad else 0
        if foot != layout.foot:
            layout.reserve(foot)

    def draw(self, screen: Screen, keypad: Keypad | None, actions: list[Action]) -> None:
        if keypad:
            pad(screen, *keypad)
        bar(screen, bar_rows(screen.layout, actions))
