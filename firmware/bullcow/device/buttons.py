"""Keys, the stick and typed characters, as one stream of presses with repeat."""

from __future__ import annotations

import analogio
import keypad

from bullcow.device.keyboard import Keyboard
from bullcow.device.wiring import WIRING, pin

_DELAY_MS = 350
_REPEAT_MS = 110
_AXES = (("LEFT", "RIGHT"), ("UP", "DOWN"))
_TRIP = 16000  # The stick presses this far from its centre,
_RELEASE = 9000  # and must come back this near before it can press again.


class Buttons:
    def __init__(self) -> None:
        self._keys: keypad.Keys | keypad.ShiftRegisterKeys
        if WIRING.KEY_REGISTER:
            clock, data, latch = [pin(name) for name in WIRING.KEY_REGISTER]
            self._keys = keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(WIRING.KEYS),
                value_when_pressed=True,
            )
        else:
            pins = [pin(name) for name in WIRING.KEY_PINS]
            self._keys = keypad.Keys(pins, value_when_pressed=False, pull=True)
        self._stick = [analogio.AnalogIn(pin(name)) for name in WIRING.STICK]
        self._leaning = ["", ""]
        self._keyboard = Keyboard()
        self._wait = 0
        self.held = ""  # The direction that repeats.
        self.point = 0, 0  # Of the last tap, in the display's pixels.

    def poll(self, elapsed: int) -> str:
        """The next press, or "". `elapsed` is the milliseconds since the last call.

        A button is in upper case, as "A" or "UP". What is typed is "0"-"9", "a"-"z" or "\\b".
        A tap is "TAP".
        """
        events = self._keys.events
        if events.overflowed:  # A release may have been dropped.
            events.clear()
            self._keys.reset()
            self.held = ""
        event = events.get()
        while event:
            key: str = WIRING.KEYS[event.key_number]
            if event.pressed:
                return self._press(key)
            if key == self.held:
                self.held = ""
            event = events.get()
        for axis, reader in enumerate(self._stick):
            lean = reader.value - 32768
            key = _AXES[axis][lean > 0]
            was = self._leaning[axis]
            if was and (was != key or abs(lean) < _RELEASE):
                if was == self.held:
                    self.held = ""
                was = self._leaning[axis] = ""
            if not was and abs(lean) > _TRIP:
                self._leaning[axis] = key
                return self._press(key)
        if self.held:
            self._wait -= elapsed
            if self._wait <= 0:
                self._wait = _REPEAT_MS
                return self.held
        key = self._keyboard.poll(elapsed)
        self.point = self._keyboard.point
        return key

    def _press(self, key: str) -> str:
        self.held = key if key in _AXES[0] or key in _AXES[1] else ""
        self._wait = _DELAY_MS
        return key
