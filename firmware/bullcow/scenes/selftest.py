"""Tries the keys, the speaker and the LEDs, whatever the settings say."""

from __future__ import annotations

from bullcow import VERSION
from bullcow.scene import Scene
from bullcow.ui.theme import DIM, GREEN, NIGHT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen

_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "SELECT", "START")
_SCALE = b"C5:5 D5:5 E5:5 F5:5 G5:5 A5:5 B5:5 C6:5".split()


class Selftest(Scene):
    def enter(self) -> None:
        self.seen: set[str] = set()
        self.last = ""

    def key(self, key: str) -> str | None:
        app = self.app
        if key == self.last == "B":
            app.apply_settings()
            return "settings"
        self.last = key
        self.seen.add(key)
        index = _KEYS.index(key)
        app.sound.volume = 3
        app.sound.play(_SCALE[index])
        app.lights.show(index % 6, 5 - index % 6, 3)
        return None

    def draw(self, screen: Screen) -> None:
        top = screen.top
        screen.header("Self-test", "v" + VERSION)
        for index, key in enumerate(_KEYS):
            x, y = 6 + index // 4 * 76, top + 16 + index % 4 * 16
            seen = key in self.seen
            screen.box(x, y, 72, 14, GREEN if seen else SLATE)
            screen.center(y + 1, key + " ok" * seen, NIGHT if seen else WHITE, 1, x + 36)
        screen.center(top + 82, "Each key plays a note", DIM)
        screen.center(top + 94, "and lights any LEDs", DIM)
        screen.keys(b"B,B leave")
