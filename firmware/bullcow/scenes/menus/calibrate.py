"""Four taps that teach a resistive screen where its corners are.

It has no buttons, since any of them might lie where a wrong calibration puts a cross.
"""

from __future__ import annotations

import struct

from bullcow import tunes
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import PICK, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.touch.cross import cross

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Calibrate(Scene):
    def enter(self, back: Go | None = None) -> None:
        assert self.services.touchscreen
        self.touchscreen = self.services.touchscreen
        self.back = back or self.session.mode.phase()
        self.readings: list[bytes] = []

    def actions(self) -> list[Action]:
        return [(PICK, "", self._take), (B, "", self.back)]

    def _take(self) -> Go | None:
        self.readings.append(struct.pack("<2H", *self.touchscreen.reading))
        if len(self.readings) < len(self.touchscreen.crosses):
            self.sound(tunes.MOVE)
            return None
        readings = b"".join(self.readings)
        if self.touchscreen.calibrate(readings):
            self.session.calibration = readings
            self.services.notify("Calibrated")
            self.sound(tunes.CONFIRM)
            self.services.save(final=True)
        else:
            self.refuse("Off the crosses: no change")
        return self.back

    def view(self, screen: Screen) -> None:
        done, crosses = len(self.readings), self.touchscreen.crosses
        header(screen, "Calibrate", "%d/%d" % (done + 1, len(crosses)))
        card(screen, Words("Tap the cross exactly", "Four taps here cancel", last_ink=DIM))
        cross(screen, crosses[done])
