"""The display's backlight. It keeps its level when a program ends, so end with it lit."""

from __future__ import annotations

from bullcow.device.wiring import DISPLAY, WIRING

FULL = 100
DIMS: bool = WIRING.BACKLIGHT_DIMS
# A television stays lit, as does a panel with no backlight pin, so no key is spent on waking it.
SWITCHES = not WIRING.DVI_PINS and WIRING.DISPLAY_PINS[-1:] != ("",)


def set_backlight(percent: int) -> None:
    """Only 0 is dark. A backlight that cannot dim is otherwise at full."""
    try:
        DISPLAY.brightness = (percent if DIMS or not percent else FULL) / FULL
    except RuntimeError:  # The display has no backlight pin.
        pass
