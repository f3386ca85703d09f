"""The picture that an RP2350 sends to a television."""

from __future__ import annotations

from . import link
from .microcontroller import Pin, _claim

_WIRES = ("clk_dp", "clk_dn", "red_dp", "red_dn", "green_dp", "green_dn", "blue_dp", "blue_dn")


class Framebuffer:
    __slots__ = ("_shape",)

    def __init__(self, width: int, height: int, *, color_depth: int = 8, **pins: Pin) -> None:
        if sorted(pins) != sorted(_WIRES):
            raise TypeError("the pins must be " + ", ".join(_WIRES))
        self._shape = width, height, color_depth
        link.ask("open_dvi", b"", *self._shape)
        for wire in _WIRES:
            _claim(pins[wire], "display")
