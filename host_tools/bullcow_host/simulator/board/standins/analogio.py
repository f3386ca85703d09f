"""The stick, the battery gauge and a touch panel."""

from __future__ import annotations

from . import link
from .microcontroller import Pin, _claim, _PinUser


class AnalogIn(_PinUser):
    __slots__ = ("_input",)

    def __init__(self, pin: Pin) -> None:
        self._input = _claim(pin, "analog")
        self._pin = pin

    @property
    def value(self) -> int:
        return self._ask("read_touch") if self._input < 0 else link.inputs[self._input]
