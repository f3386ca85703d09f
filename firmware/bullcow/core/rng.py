"""A seeded generator that gives the same numbers on every interpreter."""

from __future__ import annotations

import struct

_SPAN = 32362


class Rng:
    """L'Ecuyer's combined generator for 16-bit machines (CACM 31(6), 1988).

    No step leaves the board's small integers, so drawing allocates nothing.
    Puzzle numbers depend on its exact sequence.
    """

    def __init__(self, seed: int) -> None:
        # The streams are linear in their seeds; squaring parts neighbouring seeds.
        mixed = (seed * 2654435761 + 40503) ** 2 >> 13
        a, b, c = struct.unpack("<3H", (mixed & 0xFFFFFFFFFFFF).to_bytes(6, "little"))
        self._a: int = a % 32362 + 1
        self._b: int = b % 31726 + 1
        self._c: int = c % 31656 + 1

    def _next(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % _SPAN

    def below(self, limit: int) -> int:
        """Return one of 0..limit-1, each equally likely."""
        fair = _SPAN * _SPAN // limit * limit
        while True:
            value = self._next() * _SPAN + self._next()
            if value < fair:
                return value % limit

    def sample(self, low: int, high: int, count: int) -> bytearray:
        """Return `count` different numbers of low..high, in random order."""
        pool = bytearray(range(low, high + 1))
        for index in range(count):
            other = index + self.below(len(pool) - index)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]
