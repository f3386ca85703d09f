"""Sound, light and the count of codes."""

from __future__ import annotations

from bullcow import tunes
from bullcow.menu import Menu
from bullcow.session import LEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item

# In the order of the session's settings: label, lowest, highest, description.
_SETTINGS = (
    ("Sound", 0, 1, "Off mutes everything"),
    ("Volume", 1, 5, "How loud, from 1 to 5"),
    ("Screen", 1, 5, "Dimmer saves the battery"),
    ("LEDs", 0, 5, "They echo each answer"),
    ("Codes left", 0, 1, "Count the codes that fit"),
)


class Settings(Menu):
    title = "Settings"

    def enter(self) -> None:
        self.back = "pause" if self.session.mode else "home"
        self.before = bytes(self.session.settings)

    def items(self) -> list[Item]:
        items = []
        for value, (label, _, highest, description) in zip(self.session.settings, _SETTINGS):
            shown = "Off" if not value else "On" if highest == 1 else str(value)
            items.append((label, "< %s >" % shown, description))
        return items + [("Self-test", "", "Try keys, speaker and LEDs")]

    def adjust(self, step: int) -> None:
        if self.cursor < len(_SETTINGS):
            settings = self.session.settings
            _, low, high, _ = _SETTINGS[self.cursor]
            value = settings[self.cursor] + step
            # A level stops at its ends, so that one press too many is never the loudest.
            settings[self.cursor] = value % 2 if high == 1 else max(low, min(high, value))
            self.app.apply_settings()
            self.app.sound.play(tunes.BULL)
            self.app.save_in = 2000

    def choose(self) -> str | None:
        return super().choose() if self.cursor < len(_SETTINGS) else "selftest"

    def key(self, key: str) -> str | None:
        goal = super().key(key)
        self.app.light(*((2, 3) if self.cursor == LEDS else (0, 0)))
        if goal and bytes(self.session.settings) != self.before:
            self.app.save(True)
        return goal
