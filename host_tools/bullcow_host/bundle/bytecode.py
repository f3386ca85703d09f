"""Changes the names in a compiled module."""

from __future__ import annotations

import io
from collections.abc import Mapping

_HEADER_SIZE = 4
_NONE = b"\1"  # As a constant.


def renamed(bytecode: bytes, renames: Mapping[str, str]) -> bytes:
    """Code refers to names by their place in a table, which follows the header and two counts.

    A module with no constants gets one. Once loaded, its empty table of them could point just past
    its names, and keep whatever came to lie there from being collected.
    """
    source = io.BytesIO(bytecode)
    parts = [source.read(_HEADER_SIZE)]
    count, constants = _read_number(source), _read_number(source)
    parts += _number(count), _number(constants or 1)
    for _ in range(count):
        code = _read_number(source)
        if code & 1:  # One of the names that every VM knows by number.
            parts.append(_number(code))
        else:
            name = source.read(code // 2 + 1)[:-1].decode()
            text = renames.get(name, name).encode()
            parts += _number(2 * len(text)), text, b"\0"
    return b"".join(parts) + (b"" if constants else _NONE) + source.read()


def _read_number(source: io.BytesIO) -> int:
    """Seven bits to a byte, highest first. The eighth says that more follow."""
    number = 0
    while (byte := source.read(1)[0]) & 0x80:
        number = (number | byte & 0x7F) << 7
    return number | byte


def _number(number: int, more: int = 0) -> bytes:
    return (_number(number >> 7, 0x80) if number >> 7 else b"") + bytes([number & 0x7F | more])
