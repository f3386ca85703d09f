"""Sound, light, and what the game works out for the player."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.session import CLERICAL_NOTES, COUNT, LEDS, SCREEN, SETTING_RANGES, SOUND, VOLUME
from bullcow.ui.keys import START
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.keys import Event

_SAVE_MS = 2000
# Label, setting, description, and the part of the board that it needs.
_SETTINGS = (
    ("Sound", SOUND, "Off mutes everything", "speaker"),
    ("Volume", VOLUME, "How loud, from 1 to 5", "speaker"),
    ("Screen", SCREEN, "Dimmer saves the battery", "dimmer"),
    ("LEDs", LEDS, "They echo each answer", "LEDs"),
    ("Codes left", COUNT, "Count the codes that fit", ""),
    ("Auto notes", CLERICAL_NOTES, "Note what a row alone says", ""),
)


class Settings(Menu):
    title = "Settings"

    def enter(self, back: Go = HOME) -> None:
        self.back = back
        self.before = bytes(self.session.settings)

    def items(self) -> list[Item]:
        """What does nothing here says so, since one script serves all boards. A host hides it."""
        services, items = self.services, []
        self.listed = []  # The setting in each row.
        for label, setting, about, part in _SETTINGS:
            if part and not services.fitted[part]:
                if services.host:
                    continue
                about = "This board has no " + part
            value = self.session.settings[setting]
            shown = "Off" if not value else "On" if SETTING_RANGES[setting][1] == 1 else str(value)
            self.listed.append(setting)
            items.append(Item(label, about, value=shown, adjust=bound(self._change, setting)))
        if services.touchscreen:
            calibrate = Go("menus.calibrate", services.here)
            items.append(Item("Calibrate", "If taps miss your finger", calibrate))
        offers = services.offer(START, "more")
        if offers:  # There are then no keys to test.
            return items + [Item("More", "Backups, install, buttons", offers[0][2])]
        selftest = Go("menus.selftest", services.here)
        return items + [Item("Self-test", "Try keys, speaker and LEDs", selftest)]

    def press(self, event: Event) -> Go | None:
        goal = super().press(event)
        if LEDS in self.listed[self.cursor : self.cursor + 1]:
            self.services.light(2, 3)  # A sample answer, to judge them by.
        else:
            self.services.light(0, 0)
        if goal and bytes(self.session.settings) != self.before:
            self.services.save(final=True)
        return goal

    def _change(self, setting: int, step: int) -> None:
        settings = self.session.settings
        low, high = SETTING_RANGES[setting]
        value = settings[setting] + step
        # A level stops at its ends, so that one press too many is never the loudest.
        settings[setting] = value % 2 if high == 1 else max(low, min(high, value))
        self.services.apply_settings()
        self.sound(tunes.BULL)
        self.services.save_soon(_SAVE_MS)
