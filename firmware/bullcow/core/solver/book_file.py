"""The bytes of a book. docs/solver.md describes them."""

from __future__ import annotations

import struct
from binascii import crc32

from bullcow import FOLDER as GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = GAME + "books/"


def intact(file: BinaryIO, tag: bytes) -> bool:
    """Whether the file starts with the checksum of its rest, and then the four bytes of `tag`."""
    header = file.read(8)
    block = header[4:]
    crc = 0
    while block:
        crc = crc32(block, crc)
        block = file.read(256)
    return header == struct.pack("<I", crc) + tag


def record(file: BinaryIO, index: int) -> tuple[int, ...]:
    file.seek(8 + 6 * index)
    return struct.unpack("<HBBH", file.read(6))
