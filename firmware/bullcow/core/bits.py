"""Counting with long integers, where each bit stands for one code.

A counter is a list of planes: bit i of plane k is bit k of code i's count.
"""

from __future__ import annotations

# Repeating patterns for `count_bits`, as wide as the widest mask: 1,000 bits.
_PAIRS = (1 << 1008) // 3  # 0x5555...
_NIBBLES = (1 << 1008) // 5  # 0x3333...
_BYTES = (1 << 1008) // 17  # 0x0F0F...
_WORDS = (1 << 1008) // 257  # 0x00FF00FF...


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
    """Count the ones, by summing neighbouring fields until each is 16 bits wide."""
    mask -= mask >> 1 & _PAIRS
    mask = (mask & _NIBBLES) + (mask >> 2 & _NIBBLES)
    mask = (mask + (mask >> 4)) & _BYTES
    mask = (mask + (mask >> 8)) & _WORDS
    # 65536 is 1 modulo 65535, so the remainder is the sum of the fields. Going through
    # bytes turns the board's long integer back into a small one.
    low, high = (mask % 65535).to_bytes(2, "little")
    return high << 8 | low
