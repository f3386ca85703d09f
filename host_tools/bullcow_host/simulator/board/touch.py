"""A four-wire resistive panel: two plates, which a finger joins at one point."""

from __future__ import annotations

import random
from types import ModuleType

from bullcow_host.simulator.board.chips import Supply
from bullcow_host.simulator.board.pins import Pins

TAP_MS = 100  # How long a finger stays.
# Estimates, as are the times and the noise.
_PLATE_OHMS, _CONTACT_OHMS = 400, 300  # A firm press.
_LANDING_MS = 15  # At both ends of a touch the contact is poor, and readings are wild.
_NOISE = 200
_FULL = 0xFFFF


class TouchPanel:
    """`edges` are its true readings, as in TOUCH_RANGE. `crossed` swaps its axes."""

    def __init__(self, board: ModuleType, pins: Pins, supply: Supply) -> None:
        self.edges: tuple[int, ...] = board.TOUCH_RANGE
        self.crossed = False
        self._board = board
        self._pins = pins
        self._supply = supply
        self._random = random.Random(0)
        self._finger = 0.0, 0.0
        self._lands = self._lifts = 0

    def press(self, x: int, y: int, milliseconds: int = TAP_MS) -> None:
        self._finger = x / self._board.WIDTH, y / self._board.HEIGHT
        self._lands, self._lifts = self._supply.now, self._supply.now + milliseconds

    def lift(self) -> None:
        """End a press early, but not before it has been a whole tap."""
        self._lifts = min(self._lifts, max(self._supply.now, self._lands + TAP_MS))

    def on_read_touch(self, pin: bytes) -> int:
        now, wires = self._supply.now, self._board.TOUCH_PINS
        across, down = reversed(self._finger) if self.crossed else self._finger
        left, right, top, bottom = self.edges
        # It is the plate of the Y pins that lies across a PyPortal's display.
        plates = [
            self._source(wires[:2], (top + down * (bottom - top)) / _FULL),
            self._source(wires[2:], (left + across * (right - left)) / _FULL),
        ]
        own, other = plates if pin.decode() in wires[:2] else reversed(plates)
        if now >= self._lifts:
            other = None
        if own and other:
            level = own[0] - (own[0] - other[0]) * own[1] / (own[1] + other[1] + _CONTACT_OHMS)
        elif own:
            level = own[0]
        elif other and self._lands + _LANDING_MS <= now < self._lifts - _LANDING_MS:
            level = other[0]
        else:  # It floats, and settles nowhere in particular.
            level = random.Random(now).random()
        return max(0, min(_FULL, round(level * _FULL) + self._random.randint(-_NOISE, _NOISE)))

    def _source(self, ends: tuple[str, str], share: float) -> tuple[float, float] | None:
        """The level and the resistance at a point of a plate, or None if no end is driven."""
        driven = [
            (self._pins.driven[end], 1 / (1 + _PLATE_OHMS * length))
            for end, length in zip(ends, (share, 1 - share), strict=True)
            if end in self._pins.driven
        ]
        total = sum(siemens for _, siemens in driven)
        return (sum(high * part for high, part in driven) / total, 1 / total) if driven else None
