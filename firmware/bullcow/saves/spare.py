"""A save in nvm. It lies at the very end, since other programs write from the start.

It names its *base*: the file's newest save when it was written. docs/saves.md gives the layout.
"""

from __future__ import annotations

import struct
from binascii import crc32

from bullcow.saves.record import FORMAT

# How it stands to its base: the same save, a later one, or a later one made just before the game
# reset the board to get the drive back.
COPY, AHEAD, RESTARTED = range(3)

MAGIC = b"BCNV"
# After the payload: magic, format, standing, length, erases so far, the base's sequence number and
# checksum, and a checksum of all before.
TRAILER = "<4sBBHIIII"
TRAILER_SIZE = 24


def base_of(payload: bytes, sequence: int) -> tuple[int, int]:
    return sequence, crc32(payload)


def seal(
    payload: bytes, standing: int, erases: int, base: tuple[int, int], version: int = FORMAT
) -> bytes:
    fields = struct.pack(TRAILER[:-1], MAGIC, version, standing, len(payload), erases, *base)
    return payload + (fields + struct.pack("<I", crc32(fields, crc32(payload))))
