"""The battery, and starting again."""

from __future__ import annotations

import analogio
import microcontroller
import supervisor

from bullcow.device import drive
from bullcow.device.wiring import WIRING, pin

_LEVELS_MV = (3350, 3550, 3700, 3850)
_SUPPLY_MV = 3300
_SAGGING_MV = 3200  # A supply that reads lower has truly dropped: the reading is not exact.
_SUSPECT_MV = 3700  # A gauge that reads higher cannot be hiding a flat battery.
_ABSENT_MV = 2500  # Below the brown-out level, so no battery is what powers the board.
FLAT, LOW = 0, 1


class Power:
    def __init__(self) -> None:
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
        if millivolts < _SUSPECT_MV:
            # The gauge is a fraction of the supply, which sags with a flat battery, so it never
            # reads below 3.3 V. The processor measures the supply against a fixed reference.
            supply = int(1000 * (microcontroller.cpu.voltage or 0))
            if _ABSENT_MV < supply < _SAGGING_MV:
                millivolts = millivolts * supply // _SUPPLY_MV
        return sum([millivolts >= level for level in _LEVELS_MV])


def restart() -> None:
    """Run code.py afresh, with the drive free for a computer."""
    if drive.held:
        microcontroller.reset()
    # A computer may have writes under way, which a reset would cut short.
    supervisor.set_next_code_file(None)
    supervisor.reload()
