"""Measures of what a guess leaves unknown."""

from __future__ import annotations


def weight(size: int) -> int:
    """size * log2(size), in 256ths. Integers, because the board's floats differ."""
    whole = 0
    while size >> whole > 1:
        whole += 1
    part = (size << 8 >> whole) & 255
    # A parabola bends the straight line between powers of two to within 0.01 bit.
    return size * ((whole << 8) + part + part * (256 - part) * 89 // 65536)


def doubt(sizes: list[int]) -> int:
    """What a partition leaves unknown; lower is better. A chance to win at once counts 2 bits."""
    return sum([weight(size) for size in sizes if size > 1]) - 512 * sizes[-1]
