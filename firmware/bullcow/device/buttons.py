"""Keys, the stick, typed characters and taps, as one stream of presses with repeat."""

from __future__ import annotations

import analogio
import keypad
import supervisor

from bullcow.device.wiring import WIRING, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from bullcow.device.holds import Holds
    from bullcow.device.touchscreen import Touchscreen

_DELAY_MS = 350
_REPEAT_MS = 110
_AXES = (("LEFT", "RIGHT"), ("UP", "DOWN"))
_TRIP = 16000  # The stick presses this far from its centre,
_RELEASE = 9000  # and must come back this near before it can press again.


class Buttons:
    def __init__(self) -> None:
        """Each board loads only the drivers that it needs."""
        self._keys: keypad.Keys | keypad.ShiftRegisterKeys | None = None
        if WIRING.KEY_REGISTER:
            clock, data, latch = [pin(name) for name in WIRING.KEY_REGISTER]
            self._keys = keypad.ShiftRegisterKeys(
                clock=clock,
                data=data,
                latch=latch,
                key_count=len(WIRING.KEYS),
                value_when_pressed=True,
            )
        elif WIRING.KEY_PINS:
            pins = [pin(name) for name in WIRING.KEY_PINS]
            self._keys = keypad.Keys(pins, value_when_pressed=False, pull=True)
        self._stick = [analogio.AnalogIn(pin(name)) for name in WIRING.STICK]
        self._leaning = ["", ""]
        self._holds: Holds | None = None
        if "HOLD " in "".join(WIRING.KEY_CAPS):
            from bullcow.device import holds

            self._holds = holds.Holds(WIRING.KEY_CAPS)
        self._others: list[Any] = []  # What is polled once the keys are still.
        self._typing = bool(WIRING.KEYBOARD)  # Standard input has its reader.
        if self._typing:
            from bullcow.device.board_keyboard import BoardKeyboard

            self._others.append(BoardKeyboard())
        self.touchscreen: Touchscreen | None = None
        if WIRING.TOUCH_PINS:
            from bullcow.device import touchscreen

            self.touchscreen = touchscreen.Touchscreen()
            self._others.append(self.touchscreen)
        self._wait = 0
        self.held = ""  # The direction that repeats.
        self.point = 0, 0  # Of the last tap, in the display's pixels.

    def poll(self, elapsed: int) -> str:
        """The next press, or "". `elapsed` is the milliseconds since the last call.

        A button is in upper case, as "A" or "UP". What is typed is "0"-"9", "a"-"z" or "\\b".
        A tap is "TAP", and a finger that stays on a resistive screen is "HOLD".
        """
        key = self._scan() or (self._holds.poll(elapsed) if self._holds else "") or self._lean()
        if key:
            self.held = key if key in _AXES[0] or key in _AXES[1] else ""
            self._wait = _DELAY_MS
            return key
        if self.held:
            self._wait -= elapsed
            if self._wait <= 0:
                self._wait = _REPEAT_MS
                return self.held
        if not self._typing and supervisor.runtime.serial_bytes_available:
            from bullcow.device.keyboard import Keyboard  # Most boards never hear from a terminal.

            self._others.append(Keyboard())
            self._typing = True
        for source in self._others:
            key = str(source.poll(elapsed))
            if key:
                self.point = source.point
                return key
        return ""

    def _scan(self) -> str:
        if not self._keys:
            return ""
        events = self._keys.events
        if events.overflowed:  # A release may have been dropped.
            events.clear()
            self._keys.reset()
            self.held = ""
        event = events.get()
        while event:
            key: str = WIRING.KEYS[event.key_number]
            if key == self.held and not event.pressed:
                self.held = ""
            if self._holds:
                key = self._holds.change(key, event.pressed)
            elif not event.pressed:
                key = ""
            if key:
                return key
            event = events.get()
        return ""

    def _lean(self) -> str:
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
                return key
        return ""
