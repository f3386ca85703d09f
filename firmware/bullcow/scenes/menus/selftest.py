"""Tries the keys, the speaker and the LEDs, whatever the settings say."""

from __future__ import annotations

from bullcow import VERSION
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ANY, BUTTONS, SELECT, B
from bullcow.ui.paint.layout import LINE, MARGIN
from bullcow.ui.paint.theme import DIM, GREEN, NIGHT, SLATE, WHITE
from bullcow.ui.parts.frame import header
from bullcow.ui.prose import Prose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_SCALE = b"C5:5 D5:5 E5:5 F5:5 G5:5 A5:5 B5:5 C6:5".split()
_LEVEL = 3  # Of the volume and the LEDs.
_LEDS = 5
_COLUMN = 4  # Keys.
_KEY_WIDTH, _PITCH = 72, 16


class Selftest(Scene):
    def enter(self) -> None:
        self.seen: set[str] = set()
        self.last = -1
        self.prose = Prose("Each key plays a note and lights any LEDs", 2 * _KEY_WIDTH)

    def actions(self) -> list[Action]:
        return [(ANY, "", self._try), (B, "twice to leave", self._try)]

    def _try(self, button: int) -> Go | None:
        services = self.services
        if button == self.last == B:
            services.apply_settings()
            return Go("menus.settings")
        self.last = button
        self.seen.add(BUTTONS[button])
        services.sound.volume = _LEVEL
        self.sound(_SCALE[button])
        bulls = button % (_LEDS + 1)
        services.lights.show(bulls, _LEDS - bulls, _LEVEL)
        return None

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        header(screen, "Self-test", "v" + VERSION)
        keys, words = body.stack(_COLUMN * _PITCH, 2 * LINE)
        for index, key in enumerate(BUTTONS):
            x = body.middle + (MARGIN if index >= _COLUMN else -MARGIN - _KEY_WIDTH)
            y = keys + index % _COLUMN * _PITCH
            seen = key in self.seen
            if index >= SELECT and not key.startswith(screen.caps[index - SELECT]):
                key = screen.caps[index - SELECT]  # The board has another name for it.
            screen.box(x, y, _KEY_WIDTH, LINE + 2, GREEN if seen else SLATE)
            ink = NIGHT if seen else WHITE
            screen.center(y + 1, key + " ok" * seen, ink, 1, x + _KEY_WIDTH // 2)
        self.prose.draw(screen, body.band(words, 2 * LINE), DIM)
