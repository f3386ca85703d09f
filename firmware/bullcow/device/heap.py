"""Takes the board's free memory for the heap at start, so that the heap never grows or shrinks.

CircuitPython adds an area to a full heap, and frees any area that it finds empty. It also takes an
area for empty if only its first block is in use (`gc_sweep_free_blocks`, in versions 9 and 10), and
so corrupts what lies there. An area with a lasting object of two blocks, a pin, is never freed.
"""

from __future__ import annotations

import gc

from bullcow.device import drive, flash_cache
from bullcow.device.wiring import WIRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Sizes are in a list's items, of 4 bytes.
_ENOUGH = 48 * 1024  # The game never fills this much, so a larger board keeps the rest.
_PIN = 8  # Two blocks. Memory that cannot hold this cannot become an area.
_pins: Any = None  # Each leads to the next by its first item.


def claim() -> None:
    """Call this once the display has started, and before the rest of the game is imported."""
    global _pins
    flash_cache.reserve(WIRING.SYSTEM_BYTES)
    gc.disable()  # A failed allocation now adds an area at once, and nothing frees one.
    try:
        _pins = pin = _fill()
        while pin:  # Each list shrinks where it lies, at the start of any area that it caused.
            following = pin[0]
            pin.clear()
            pin.append(following)
            while len(pin) < _PIN:
                pin.append(None)
            pin = following
    finally:
        gc.enable()
    if WIRING.SYSTEM_BYTES:  # An ESP32's drivers allocate there, and its nvm aborts if it cannot.
        flash_cache.release()
    drive.wanted()  # A computer that is there already gets the cache's room now.


def _fill() -> Any:
    """Make lists, largest first, until no memory is left or there is enough."""
    one: list[Any] = [None]
    newest = None
    size = wanted = _ENOUGH
    while size >= _PIN and wanted > 0:
        try:
            block = one * size
        except MemoryError:
            # The first area should be as large as can be. A later one takes a whole gap anyway.
            size -= size // 2 if newest else size // 16 + 1
            continue
        block[0], newest = newest, block
        wanted -= size
        size = min(size, max(wanted, _PIN))
    return newest
