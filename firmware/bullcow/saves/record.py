"""A save in the file: a run of checksummed 512-byte blocks, in one of eight slots.

Every version can read the first block. docs/saves.md gives the layout.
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

_CHECKSUM = 4
_PIECE = 128  # Read back at a time, so that any heap has a gap for it.
_HEADER = "<4sBHI"  # Magic, format, bytes of payload in this block, sequence number.
_HEADER_SIZE = 11
_ROOM = BLOCK - _HEADER_SIZE - _CHECKSUM
_FIRST = _HEADER + "%ds" % _ROOM  # Packing cuts or pads the payload to fit.
_SPILLS = 0x80  # Added to the format if more blocks follow, so that 1.0.0 sees a newer save.
_SPILL_MAGIC = b"BC"  # The flash driver takes a block that begins with 0xFF bytes for blank.
_SPILL_HEADER = "<2sH"  # Magic, bytes of payload in this block.
_SPILL_HEADER_SIZE = 4
_SPILL_ROOM = BLOCK - _SPILL_HEADER_SIZE - _CHECKSUM
_SPILL = _SPILL_HEADER + "%ds" % _SPILL_ROOM
_FULL_SPILL = struct.pack(_SPILL_HEADER, _SPILL_MAGIC, _SPILL_ROOM)  # Another follows this one.
_MOST_BLOCKS = 4
LARGEST_PAYLOAD = _ROOM + (_MOST_BLOCKS - 1) * _SPILL_ROOM - 1


def blocks(payload: bytes, sequence: int, version: int = FORMAT) -> list[bytes]:
    """The record, in pieces, since a heap in use has few large gaps."""
    if len(payload) > LARGEST_PAYLOAD:
        raise ValueError("payload too long")
    spills = len(payload) > _ROOM
    length = min(len(payload), _ROOM)
    run = [_sealed(b"", _FIRST, MAGIC, version + _SPILLS * spills, length, sequence, payload)]
    if spills:
        for start in range(_ROOM, len(payload) + 1, _SPILL_ROOM):
            part = payload[start : start + _SPILL_ROOM]
            run.append(_sealed(run[-1], _SPILL, _SPILL_MAGIC, len(part), part))
    return run


def _sealed(before: bytes, form: str, *values: object) -> Any:
    block = bytearray(BLOCK)
    struct.pack_into(form, block, 0, *values)
    block[-_CHECKSUM:] = _checksum(memoryview(block)[:-_CHECKSUM], before)
    return block


def seal(payload: bytes, sequence: int, version: int = FORMAT) -> bytes:
    return b"".join(blocks(payload, sequence, version))


def unseal(record: bytes) -> tuple[int, int, bytes] | None:
    """Return (sequence, format, payload), or None for a blank, foreign or damaged record.

    Any bytes after the record are ignored.
    """
    block = record[:BLOCK]
    if not _intact(block, b""):
        return None
    magic, version, length, sequence = struct.unpack_from(_HEADER, block)
    if magic != MAGIC or length > _ROOM or sequence >> 30:
        return None
    payload = block[_HEADER_SIZE : _HEADER_SIZE + length]
    start = BLOCK
    while _continues(block):
        before, block = block, record[start : start + BLOCK]
        if not _intact(block, before):
            return None
        magic, length = struct.unpack_from(_SPILL_HEADER, block)
        if magic != _SPILL_MAGIC or length > _SPILL_ROOM:
            return None
        payload += block[_SPILL_HEADER_SIZE : _SPILL_HEADER_SIZE + length]
        start += BLOCK
    return sequence, version - _SPILLS * (start > BLOCK), payload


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


def read_slot(file: BinaryIO, slot: int) -> bytes:
    """A slot's record, intact or not."""
    run = [_read(file, offset(slot))]
    while len(run) < _MOST_BLOCKS and _continues(run[-1]):
        run.append(_read(file, offset(slot, len(run))))
    return b"".join(run)


def write_slot(file: BinaryIO, slot: int, run: list[bytes], good: int) -> None:
    """The first block goes last, so a record that has one was finished."""
    ahead = offset(following(slot, good))
    if _read(file, ahead, len(UNUSED)) == bytes(len(UNUSED)):
        file.seek(ahead)
        file.write(UNUSED + bytes(BLOCK - len(UNUSED)))
    for index in range(len(run) - 1, -1, -1):
        file.seek(offset(slot, index))
        file.write(run[index])


def holds(file: BinaryIO, slot: int, run: list[bytes]) -> bool:
    return all(
        _read(file, offset(slot, index) + at, _PIECE) == block[at : at + _PIECE]
        for index, block in enumerate(run)
        for at in range(0, BLOCK, _PIECE)
    )


def _read(file: BinaryIO, start: int, size: int = BLOCK) -> bytes:
    file.seek(start)
    return file.read(size)


def _continues(block: bytes) -> bool:
    if len(block) < BLOCK or not block.startswith(MAGIC):
        return block.startswith(_FULL_SPILL)
    _, version, length, _ = struct.unpack_from(_HEADER, block)
    return bool(version >= _SPILLS and length == _ROOM)


def _checksum(body: bytes | memoryview, before: bytes) -> bytes:
    """It covers the checksum of the block before, so that strangers do not pair up."""
    return struct.pack("<I", crc32(body, crc32(before[-_CHECKSUM:])))


def _intact(block: bytes, before: bytes) -> bool:
    return len(block) == BLOCK and block[-_CHECKSUM:] == _checksum(block[:-_CHECKSUM], before)
