"""Tries the keys, the speaker and the LEDs, whatever the settings say."""

from __future__ import annotations

from bullcow import VERSION
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ANY, BUTTONS, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.lamps import Lamps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_SCALE = b"C5:5 D5:5 E5:5 F5:5 G5:5 A5:5 B5:5 C6:5".split()
_LEVEL = 3  # Of the volume and the LEDs.
_LEDS = 5


class Selftest(Scene):
    def enter(self, back: Go) -> None:
        self.back = back
        self.seen: set[str] = set()
        self.last = -1

    def actions(self) -> list[Action]:
        return [(ANY, "", self._try), (B, "twice to leave", self._try)]

    def _try(self, button: int) -> Go | None:
        services = self.services
        if button == self.last == B:
            services.apply_settings()
            return self.back
        self.last = button
        self.seen.add(BUTTONS[button])
        services.sound.volume = _LEVEL
        self.sound(_SCALE[button])
        bulls = button % (_LEDS + 1)
        services.lights.show(bulls, _LEDS - bulls, _LEVEL)
        return None

    def view(self, screen: Screen) -> None:
        header(screen, "Self-test", "v" + VERSION)
        card(
            screen, Lamps(self.seen), Words("Each key plays a note", "and lights any LEDs", ink=DIM)
        )
