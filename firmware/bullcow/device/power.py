"""The clock, the battery and the reset line."""

from __future__ import annotations

import analogio
import microcontroller
import supervisor

from bullcow.device.wiring import WIRING, pin

_LEVELS_MV = (3300, 3550, 3700, 3850)
_ABSENT_MV = 2500  # Below the brown-out level, so no battery is what powers the board.
FLAT, LOW = 0, 1


class Clock:
    def __init__(self) -> None:
        self._ticks = supervisor.ticks_ms()

    def lap(self) -> int:
        """Milliseconds since the last call. The ticks wrap at 2^29, first after 65 s."""
        before, self._ticks = self._ticks, supervisor.ticks_ms()
        return (self._ticks - before) & 0x1FFFFFFF


class Power(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._sense = None
        try:
            if WIRING.BATTERY_PIN:
                self._sense = analogio.AnalogIn(pin(WIRING.BATTERY_PIN))
        except Exception as error:
            print("no battery gauge:", error)

    def battery(self) -> int | None:
        """FLAT, LOW or up to 4 for full. None on USB power, or where the board cannot tell."""
        if not self._sense or supervisor.runtime.usb_connected:
            return None
        millivolts = self._sense.value * WIRING.BATTERY_FULL_SCALE_MV >> 16
        if millivolts < _ABSENT_MV:
            return None
        return sum([millivolts >= level for level in _LEVELS_MV])


def restart() -> None:
    microcontroller.reset()
