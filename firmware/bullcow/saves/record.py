"""The envelope of a save: a checksummed 512-byte block, and a second if the payload needs it.

Every version can read the first block. docs/saves.md gives the layout.
"""

from __future__ import annotations

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FORMAT = 3  # The version of the payload that this release writes.
MAGIC = b"BCOW"
BLOCK = 512
SLOTS = 8
PATH = "bullcow-data/saves.bin"
FILE_SIZE = 4096 * (SLOTS + 1)

_CHECKSUM = 4
_HEADER = "<4sBHI"  # Magic, format, bytes of payload in this block, sequence number.
_HEADER_SIZE = 11
_ROOM = BLOCK - _HEADER_SIZE - _CHECKSUM
_SPILLS = 0x80  # Added to the format if a second block follows, so that 1.0.0 sees a newer save.
_SPILL_MAGIC = b"BC"  # The flash driver takes a block that begins with 0xFF bytes for blank.
_SPILL_HEADER = "<2sH"  # Magic, bytes of payload in this block.
_SPILL_HEADER_SIZE = 4
_SPILL_ROOM = BLOCK - _SPILL_HEADER_SIZE - _CHECKSUM
LARGEST_PAYLOAD = _ROOM + _SPILL_ROOM
LARGEST_RECORD = 2 * BLOCK


def offset(slot: int) -> int:
    """Where slot 0..7 starts. At any alignment, no two slots share an erase sector."""
    return 4096 * (slot + 1)


def seal(payload: bytes, sequence: int, version: int = FORMAT) -> bytes:
    """The record: one block, or two."""
    if len(payload) > LARGEST_PAYLOAD:
        raise ValueError("payload too long")
    first, rest = payload[:_ROOM], payload[_ROOM:]
    version += _SPILLS if rest else 0
    head = _close(struct.pack(_HEADER, MAGIC, version, len(first), sequence) + first, b"")
    if not rest:
        return head
    return head + _close(struct.pack(_SPILL_HEADER, _SPILL_MAGIC, len(rest)) + rest, head)


def unseal(record: bytes) -> tuple[int, int, bytes] | None:
    """Return (sequence, format, payload), or None for a blank, foreign or damaged record.

    Any bytes after the record are ignored.
    """
    head = record[:BLOCK]
    if not _intact(head, b""):
        return None
    magic, version, length, sequence = struct.unpack_from(_HEADER, head)
    if magic != MAGIC or length > _ROOM or sequence >> 30:
        return None
    payload = head[_HEADER_SIZE : _HEADER_SIZE + length]
    if _spills(head):
        spill = record[BLOCK:LARGEST_RECORD]
        if not _intact(spill, head):
            return None
        magic, length = struct.unpack_from(_SPILL_HEADER, spill)
        if magic != _SPILL_MAGIC or length > _SPILL_ROOM:
            return None
        version -= _SPILLS
        payload += spill[_SPILL_HEADER_SIZE : _SPILL_HEADER_SIZE + length]
    return sequence, version, payload


def claim(record: bytes) -> int:
    """The sequence number on a record that may be damaged, or 0 if it was never finished.

    The first block's checksum is written last, so a power cut leaves it erased.
    """
    checksum = record[BLOCK - _CHECKSUM : BLOCK]
    if not record.startswith(MAGIC) or not checksum.strip(b"\xff"):
        return 0
    return int(struct.unpack_from(_HEADER, record)[3])


def read_slot(file: BinaryIO, slot: int) -> bytes:
    """A slot's record, intact or not. Its second block lies just before its first."""
    file.seek(offset(slot))
    record = file.read(BLOCK)
    if _spills(record):
        file.seek(offset(slot) - BLOCK)
        record += file.read(BLOCK)
    return record


def write_slot(file: BinaryIO, slot: int, record: bytes) -> None:
    blocks = memoryview(record)
    if len(record) > BLOCK:
        file.seek(offset(slot) - BLOCK)
        file.write(blocks[BLOCK:])
    file.seek(offset(slot))
    file.write(blocks[:BLOCK])


def _spills(head: bytes) -> bool:
    if len(head) < BLOCK:
        return False
    _, version, length, _ = struct.unpack_from(_HEADER, head)
    return bool(version >= _SPILLS and length == _ROOM)


def _checksum(body: bytes, head: bytes) -> bytes:
    """A second block's covers its first block's too, so that strangers do not pair up."""
    return struct.pack("<I", crc32(body, crc32(head[-_CHECKSUM:])))


def _close(body: bytes, head: bytes) -> bytes:
    body += bytes(BLOCK - _CHECKSUM - len(body))
    return body + _checksum(body, head)


def _intact(block: bytes, head: bytes) -> bool:
    return len(block) == BLOCK and block[-_CHECKSUM:] == _checksum(block[:-_CHECKSUM], head)
