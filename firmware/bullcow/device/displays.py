"""Starts a display that is not `board.DISPLAY`."""

from __future__ import annotations

import displayio
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start(wiring: Any, pins: list[Any]) -> Any:
    """The one on `pins` that the board file describes, or with none, the one from boot.py."""
    if not pins:
        display = getattr(supervisor.runtime, "display", None)  # Early versions of 9 lack it.
        if not display:
            raise RuntimeError("no display: give the board file DISPLAY_PINS or DVI_PINS")
        return display
    displayio.release_displays()  # A display outlives the program that made it, and keeps its pins.
    return _television(wiring, pins) if wiring.DVI_PINS else _panel(wiring, pins)


def _panel(wiring: Any, pins: list[Any]) -> Any:
    import busdisplay
    import busio
    import fourwire

    clock, data, command, select, reset, backlight = pins
    return busdisplay.BusDisplay(
        fourwire.FourWire(busio.SPI(clock, data), command=command, chip_select=select, reset=reset),
        wiring.DISPLAY_INIT,
        width=wiring.WIDTH,
        height=wiring.HEIGHT,
        colstart=wiring.DISPLAY_OFFSET[0],
        rowstart=wiring.DISPLAY_OFFSET[1],
        rotation=wiring.DISPLAY_ROTATION,
        backlight_pin=backlight,
    )


def _television(wiring: Any, pins: list[Any]) -> Any:
    """CircuitPython's own picture has 8 bits a pixel, and is absent if the set was off at start."""
    try:
        import framebufferio
        import picodvi
    except ImportError:
        raise RuntimeError("DVI_PINS needs a build of CircuitPython with picodvi") from None

    buffer: Any = picodvi.Framebuffer(
        wiring.WIDTH,
        wiring.HEIGHT,
        clk_dp=pins[0],
        clk_dn=pins[1],
        red_dp=pins[2],
        red_dn=pins[3],
        green_dp=pins[4],
        green_dn=pins[5],
        blue_dp=pins[6],
        blue_dn=pins[7],
        color_depth=16,
    )
    # As the primary display it outlasts the game, and shows the console.
    supervisor.runtime.display = display = framebufferio.FramebufferDisplay(buffer)
    return display
