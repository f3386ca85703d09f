"""Sound, light and the count of codes."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, PAUSE, Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.session import LEDS
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.keys import Event

_SAVE_MS = 2000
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
        self.back = PAUSE if self.session.mode.name else HOME
        self.before = bytes(self.session.settings)

    def items(self) -> list[Item]:
        speaker, dims, leds = self.services.fitted
        silent = "" if speaker else "This board has no speaker"
        lacks = (  # Why each setting does nothing here, or "".
            silent,
            silent,
            "" if dims else "This screen cannot dim",
            "" if leds else "This board has no LEDs",
            "",
        )
        items = []
        for setting, (label, _, highest, about) in enumerate(_SETTINGS):
            value = self.session.settings[setting]
            shown = "Off" if not value else "On" if highest == 1 else str(value)
            change = bound(self._change, setting)
            items.append(Item(label, lacks[setting] or about, value=shown, adjust=change))
        return items + [Item("Self-test", "Try keys, speaker and LEDs", Go("menus.selftest"))]

    def press(self, event: Event) -> Go | None:
        goal = super().press(event)
        if self.cursor == LEDS:
            self.services.light(2, 3)  # A sample answer, to judge them by.
        else:
            self.services.light(0, 0)
        if goal and bytes(self.session.settings) != self.before:
            self.services.save(final=True)
        return goal

    def _change(self, setting: int, step: int) -> None:
        settings = self.session.settings
        _, low, high, _ = _SETTINGS[setting]
        value = settings[setting] + step
        # A level stops at its ends, so that one press too many is never the loudest.
        settings[setting] = value % 2 if high == 1 else max(low, min(high, value))
        self.services.apply_settings()
        self.sound(tunes.BULL)
        self.services.save_soon(_SAVE_MS)
