"""The NeoPixels. They show counts, never places. A strip that fails stays dark."""

from __future__ import annotations

import digitalio

from bullcow.device.wiring import WIRING, pin


class Lights:
    def __init__(self) -> None:
        self._pin = None
        try:
            if WIRING.PIXELS:
                from neopixel_write import neopixel_write

                self._write = neopixel_write
                self._pin = digitalio.DigitalInOut(pin(WIRING.PIXEL_PIN))
                self._pin.switch_to_output(False)
        except Exception as error:
            print("no lights:", error)

    def show(self, bulls: int, cows: int, level: int) -> None:
        """Light red for each bull, then a dimmer tan for each cow. `level` is 0 to 5."""
        if self._pin:
            unit = 1 << level >> 1
            size = 3 * WIRING.PIXELS
            # Green, red, blue.
            colors = bytes((0, 8 * unit, 0)) * bulls + bytes((2 * unit, 3 * unit, unit // 2)) * cows
            try:
                self._write(self._pin, (colors + bytes(size))[:size])
            except Exception as error:
                print("no lights:", error)
                self._pin = None
