"""Keeps room for CircuitPython's flash cache, outside the Python heap.

CircuitPython allocates the cache at a program's first write, from the memory that the heap grows
into. If the heap has taken it all, every write goes through one spare sector and wears it out.
Writing at power-on would take the drive from a computer that is about to arrive. But the name of
the next code file is kept in that same memory, so a long name holds the room until it is needed.
"""

from __future__ import annotations

import microcontroller
import supervisor

# An nvm of one sector lies in the drive's own flash chip, as on an RP2.
ONE_CHIP = len(microcontroller.nvm or b"") == 4096
# Sixteen pages of 256 bytes, their table and the allocator's headers take 4,228 bytes. What is left
# over must be under 128, or the heap could grow into it.
_SIZE = 4256
_reserved = False


def reserve(least: int = 0) -> None:
    """Call this before the heap takes all that is free. It keeps `least` bytes, if that is more."""
    global _reserved
    if ONE_CHIP and not least:  # Its cache is static.
        return
    try:
        # It begins with a zero, so it names no file.
        supervisor.set_next_code_file(bytes(max(_SIZE, least)))  # type: ignore[arg-type]
        _reserved = True
    except (MemoryError, ValueError) as error:  # Saves still work.
        print("no flash cache:", error)


def release() -> None:
    """Call this before the first write, ours or a computer's."""
    global _reserved
    if _reserved:
        _reserved = False
        supervisor.set_next_code_file(None)
