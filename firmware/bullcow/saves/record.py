"""The envelope of a save: one checksummed 512-byte block. It is the same in every version."""

from __future__ import annotations

import struct
from binascii import crc32

FORMAT = 1  # The version of the payload that this release writes.
MAGIC = b"BCOW"
BLOCK = 512
SLOTS = 8
PATH = "bullcow-data/saves.bin"
FILE_SIZE = 4096 * (SLOTS + 1)
_HEADER = "<4sBHI"  # Magic, format, payload length, sequence number: 11 bytes.


def offset(slot: int) -> int:
    """Where slot 0..7 starts. At any alignment, no two slots share an erase sector."""
    return 4096 * (slot + 1)


def seal(payload: bytes, sequence: int, version: int = FORMAT) -> bytes:
    body = struct.pack(_HEADER, MAGIC, version, len(payload), sequence) + payload
    body += bytes(BLOCK - 4 - len(body))
    return body + struct.pack("<I", crc32(body))


def unseal(block: bytes) -> tuple[int, int, bytes] | None:
    """Return (sequence, format, payload), or None for a blank, foreign or damaged block."""
    if len(block) != BLOCK or block[-4:] != struct.pack("<I", crc32(block[:-4])):
        return None
    magic, version, length, sequence = struct.unpack_from(_HEADER, block)
    if magic != MAGIC or length > BLOCK - 15 or sequence >> 30:
        return None
    return sequence, version, block[11 : 11 + length]
