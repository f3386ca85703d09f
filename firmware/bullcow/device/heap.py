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
_SCRAP = 64  # Gaps below this are filled last, with no MemoryError until the end.
_PIN = 8  # Two blocks. Memory that cannot hold this cannot become an area.
_pins: Any = None  # Each leads to the next by its first item.
_last_pins: list[Any] = [None] * 16  # The smallest areas are added last, so these lie in them.


def claim() -> None:
    """Call this once the display has started, and before the rest of the game is imported.

    It fills the heap with lists, so until they have shrunk nothing else may be allocated.
    """
    flash_cache.reserve(WIRING.SYSTEM_BYTES)
    one: list[Any] = [None]
    gc.disable()  # A failed allocation now adds an area at once, and nothing frees one.
    if not _take_enough(one):
        gc.collect()  # A MemoryError is an object too, and may have had an area to itself.
        _take_scraps(one)
    pin = _pins
    while pin:  # Each list shrinks where it lies, at the start of any area that it caused.
        following = pin[0]
        pin.clear()
        while len(pin) < _PIN:
            pin.append(following)
        pin = following
    gc.enable()
    if WIRING.SYSTEM_BYTES:  # An ESP32's drivers allocate there, and its nvm aborts if it cannot.
        flash_cache.release()
    drive.wanted()  # A computer that is there already gets the cache's room now.


def _take_enough(one: list[Any]) -> bool:
    """Make lists, largest first. False if memory ran out."""
    global _pins
    size = wanted = _ENOUGH
    while size >= _SCRAP and wanted > 0:
        try:
            block = one * size
        except MemoryError:
            # The first area should be as large as can be. A later one takes a whole gap anyway.
            size -= size // 2 if wanted < _ENOUGH else size // 16
            continue
        block[0] = _pins
        _pins = block
        wanted -= size
    return wanted <= 0


def _take_scraps(one: list[Any]) -> None:
    count = 0
    try:
        while True:
            _last_pins[count % len(_last_pins)] = one * _PIN
            count += 1
    except MemoryError:
        pass
