"""A save in the file: a run of checksummed 512-byte blocks, in one of eight slots.

Every version can read the first block, as `survey` does. docs/saves.md gives the layout.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

FORMAT = 3  # The version of the payload that this release writes.
MAGIC = b"BCOW"
UNUSED = b"next"  # Begins a slot whose first turn is next, so that zeros there are damage.
BLOCK = 512
SLOTS = 8
STRIDE = 3
PATH = "bullcow-data/saves.bin"
FILE_SIZE = 4096 * (SLOTS + 1)

CHECKSUM = 4
_PIECE = 128  # Read back at a time, so that any heap has a gap for it.
HEADER = "<4sBHI"  # Magic, format, bytes of payload in this block, sequence number.
HEADER_SIZE = 11
ROOM = BLOCK - HEADER_SIZE - CHECKSUM
_FIRST = HEADER + "%ds" % ROOM  # Packing cuts or pads the payload to fit.
SPILLS = 0x80  # Added to the format if more blocks follow, so that 1.0.0 sees a newer save.
SPILL_MAGIC = b"BC"  # The flash driver takes a block that begins with 0xFF bytes for blank.
SPILL_HEADER = "<2sH"  # Magic, bytes of payload in this block.
SPILL_HEADER_SIZE = 4
SPILL_ROOM = BLOCK - SPILL_HEADER_SIZE - CHECKSUM
_SPILL = SPILL_HEADER + "%ds" % SPILL_ROOM
MOST_BLOCKS = 4
LARGEST_PAYLOAD = ROOM + (MOST_BLOCKS - 1) * SPILL_ROOM - 1


def blocks(payload: bytes, sequence: int, version: int = FORMAT) -> list[bytes]:
    """The record, in pieces, since a heap in use has few large gaps."""
    if len(payload) > LARGEST_PAYLOAD:
        raise ValueError("payload too long")
    spills = len(payload) > ROOM
    length = min(len(payload), ROOM)
    run = [_sealed(b"", _FIRST, MAGIC, version + SPILLS * spills, length, sequence, payload)]
    if spills:
        for start in range(ROOM, len(payload) + 1, SPILL_ROOM):
            part = payload[start : start + SPILL_ROOM]
            run.append(_sealed(run[-1], _SPILL, SPILL_MAGIC, len(part), part))
    return run


def _sealed(before: bytes, form: str, *values: object) -> Any:
    block = bytearray(BLOCK)
    struct.pack_into(form, block, 0, *values)
    block[-CHECKSUM:] = checksum(memoryview(block)[:-CHECKSUM], before)
    return block


def seal(payload: bytes, sequence: int, version: int = FORMAT) -> bytes:
    return b"".join(blocks(payload, sequence, version))


def offset(slot: int, index: int = 0) -> int:
    """Where a block of slot 0..7 lies. At any alignment, only neighbours share an erase sector.

    Blocks run backwards, except where slot 0's would share a sector with the file before.
    """
    start = 4096 * (slot + 1)
    return start - BLOCK * index if slot or index < 2 else start + BLOCK * (index - 1)


def following(slot: int, good: int) -> int:
    """The slot to use after this one. It keeps clear of `good`, which has the newest save."""
    slot = (slot + STRIDE) % SLOTS
    while abs(slot - good) <= 1:  # Only failed writes come round to it.
        slot = (slot + STRIDE) % SLOTS
    return slot


def write_slot(file: BinaryIO, slot: int, run: list[bytes], good: int) -> None:
    """The first block goes last, so a record that has one was finished."""
    ahead = offset(following(slot, good))
    if read(file, ahead, len(UNUSED)) == bytes(len(UNUSED)):
        file.seek(ahead)
        file.write(UNUSED + bytes(BLOCK - len(UNUSED)))
    for index in range(len(run) - 1, -1, -1):
        file.seek(offset(slot, index))
        file.write(run[index])


def holds(file: BinaryIO, slot: int, run: list[bytes]) -> bool:
    return all(
        read(file, offset(slot, index) + at, _PIECE) == block[at : at + _PIECE]
        for index, block in enumerate(run)
        for at in range(0, BLOCK, _PIECE)
    )


def read(file: BinaryIO, start: int, size: int = BLOCK) -> bytes:
    file.seek(start)
    return file.read(size)


def checksum(body: bytes | memoryview, before: bytes) -> bytes:
    """It covers the checksum of the block before, so that strangers do not pair up."""
    return struct.pack("<I", crc32(body, crc32(before[-CHECKSUM:])))
