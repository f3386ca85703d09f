"""A resistive touch screen: steady taps, and where on the display they fall."""

from __future__ import annotations

import gc
import struct

from adafruit_touchscreen import Touchscreen as Panel

from bullcow.device.wiring import DISPLAY, WIRING, pin

# Where a calibration's four readings are taken, in tenths of the display.
_CROSSES = ((1, 2), (9, 2), (1, 8), (9, 8))
_SPAN_ACROSS, _SPAN_DOWN = 8, 6
_FORMAT = "<8H"
_LEAST_AREA = 5e7  # Between the readings: a twentieth of a PyPortal's.
_MOST_SKEW = 0.12  # How far the fourth may lie from where the others put it, of the span.

_STEADY = 2500  # A finger that is landing or lifting gives readings further apart.
_STEADY_MS = 16  # Two quick looks at a landing may agree by chance.
_ELSEWHERE = 8000
_LIFT_MS = 60  # A shorter gap is a bounce, as is one that a single look found.
_BLIND_MS = 100  # Between two looks this far apart, a finger may have lifted and landed.
_HOLD_MS = 3000
_MISSES = 3
# Each look leaves garbage. If that filled the heap, a tap's lasting objects would lie all over it.
_LOOKS_A_COLLECTION = 50


def _apart(one: tuple[int, ...], other: tuple[int, ...]) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Touchscreen:
    OFFER = "Taps miss? Hold the screen"

    def __init__(self) -> None:
        self._panel = Panel(*[pin(name) for name in WIRING.TOUCH_PINS])
        self._before: tuple[int, ...] | None = None  # The last look's reading.
        self._down = False
        self._steady = self._held = self._lifted = self._misses = self._looks = 0
        self.reading: tuple[int, ...] = (0, 0)  # Of the last tap,
        self.point = 0, 0  # and its place in the display's pixels.
        self.crosses = [(DISPLAY.width * x // 10, DISPLAY.height * y // 10) for x, y in _CROSSES]
        left, right, top, bottom = WIRING.TOUCH_RANGE
        across, down = (right - left) / 10, (bottom - top) / 10
        self._frame = (left + right) / 2, (top + bottom) / 2, across, 0.0, 0.0, down

    def poll(self, elapsed: int) -> str:
        """Returns "TAP" as a finger comes to rest, "HOLD" once it has stayed long, or ""."""
        reading = self._panel.touch_point
        before, self._before = self._before, reading
        if not reading:
            self._looks = (self._looks + 1) % _LOOKS_A_COLLECTION
            if not self._looks:
                gc.collect()
            self._lifted = min(_LIFT_MS, self._lifted + min(elapsed, _LIFT_MS // 2))
            self._down = self._down and self._lifted < _LIFT_MS
            return ""
        self._lifted = 0
        if elapsed >= _BLIND_MS and _apart(reading, self.reading) > _ELSEWHERE:
            self._down = False
        if self._down:
            held, self._held = self._held, min(_HOLD_MS, self._held + min(elapsed, _BLIND_MS))
            return "HOLD" if held < self._held == _HOLD_MS else ""
        resting = before and _apart(reading, before) <= _STEADY
        self._steady = self._steady + elapsed if resting else 0
        if self._steady < _STEADY_MS:
            return ""
        self._down, self._held, self._steady = True, 0, 0
        self.reading = reading[:2]
        x, y = self._tenths(reading[0] - self._frame[0], reading[1] - self._frame[1])
        self.point = (
            max(0, min(DISPLAY.width - 1, round(DISPLAY.width * (5 + x) / 10))),
            max(0, min(DISPLAY.height - 1, round(DISPLAY.height * (5 + y) / 10))),
        )
        return "TAP"

    def _tenths(self, first: float, second: float) -> tuple[float, float]:
        """How far across and down the display a change in the readings is."""
        a, b, c, d = self._frame[2:]
        return (first * d - second * c) / (a * d - b * c), (second * a - first * b) / (
            a * d - b * c
        )

    def calibrate(self, readings: bytes) -> bool:
        """Go by the readings at the `crosses`, whichever way round the panel is wired.

        Those that do not make a large parallelogram are refused, and change nothing.
        """
        if len(readings) != struct.calcsize(_FORMAT):
            return False
        x0, y0, x1, y1, x2, y2, x3, y3 = struct.unpack(_FORMAT, readings)
        # The change in both readings for a tenth across, and for a tenth down.
        a, b = (x1 - x0 + x3 - x2) / 2 / _SPAN_ACROSS, (y1 - y0 + y3 - y2) / 2 / _SPAN_ACROSS
        c, d = (x2 - x0 + x3 - x1) / 2 / _SPAN_DOWN, (y2 - y0 + y3 - y1) / 2 / _SPAN_DOWN
        if abs(a * d - b * c) * _SPAN_ACROSS * _SPAN_DOWN < _LEAST_AREA:
            return False
        old = self._frame
        self._frame = (x0 + x1 + x2 + x3) / 4, (y0 + y1 + y2 + y3) / 4, a, b, c, d
        across, down = self._tenths(x0 + x3 - x1 - x2, y0 + y3 - y1 - y2)
        if max(abs(across), abs(down)) > _MOST_SKEW * _SPAN_ACROSS:
            self._frame = old
        return self._frame is not old

    def advice(self, hit: bool) -> str:
        """Note whether a tap hit anything. If the last few have all missed, say what helps."""
        self._misses = 0 if hit else self._misses + 1
        return self.OFFER if self._misses >= _MISSES else ""
