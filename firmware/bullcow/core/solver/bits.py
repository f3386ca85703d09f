"""Counting with long integers, where each bit stands for one code.

A counter is a list of planes: bit i of plane k is bit k of code i's count.
"""

from __future__ import annotations

ONES = b"\0"  # Item n is the number of ones in the byte n.
for _ in range(8):
    ONES += bytes(count + 1 for count in ONES)


def add(planes: list[int], mask: int) -> list[int]:
    """Return the counter with 1 added for each code in `mask`: a ripple of half adders."""
    total = []
    for plane in planes:
        total.append(plane ^ mask)
        mask &= plane
    if mask:
        total.append(mask)
    return total


def select(mask: int, planes: list[int], count: int) -> int:
    """Return the codes of `mask` whose counter reads `count`."""
    if count >> len(planes):  # Too large, or negative.
        return 0
    for plane in planes:
        mask = mask & plane if count & 1 else mask ^ (mask & plane)
        count >>= 1
    return mask


def split(parts: list[tuple[int, int]], planes: list[int], weight: int) -> list[tuple[int, int]]:
    """Divide each (key, mask) by counter value, adding `weight` to the key per unit."""
    for plane in planes:
        finer = []
        for key, mask in parts:
            ones = mask & plane
            if ones:
                finer.append((key + weight, ones))
            if ones != mask:
                finer.append((key, mask ^ ones))
        parts = finer
        weight *= 2
    return parts


def count_bits(mask: int) -> int:
    """Count the ones among 1,000 bits. Summing fields in parallel leaves far more garbage."""
    total = 0
    ones = ONES
    for byte in mask.to_bytes(125, "little").rstrip(b"\0"):
        total += ones[byte]
    return total
