"""A set of days or of challenge numbers, kept as it is saved: as runs of consecutive numbers.

A run is its first and its last number, in two bytes each. The one that grew last comes first.
"""

from __future__ import annotations

import struct

_RUN = "<HH"
_RUN_SIZE = 4


def listed(runs: bytes) -> list[tuple[int, int]]:
    starts = range(0, len(runs) - _RUN_SIZE + 1, _RUN_SIZE)
    return [struct.unpack_from(_RUN, runs, at) for at in starts]


def around(runs: bytes, number: int) -> range:
    """The run that holds `number`, which is empty if none does."""
    for first, last in listed(runs):
        if first <= number <= last:
            return range(first, last + 1)
    return range(0)


def added(runs: bytes, number: int, most: int) -> bytes:
    """Beyond `most` runs, the one that has gone longest without growing is forgotten."""
    low = high = number
    others = []
    for first, last in listed(runs):
        if first - 1 <= number <= last + 1:
            low, high = min(low, first), max(high, last)
        else:
            others.append((first, last))
    return b"".join([struct.pack(_RUN, *run) for run in ([(low, high)] + others)[:most]])
