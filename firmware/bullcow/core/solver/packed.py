"""A sample of codes, packed so that partitioning it is quick and leaves little garbage."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.core.solver.bits import ONES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from bullcow.core.jobs import Job


_PAIR = 5  # In a code's byte, the bits below this are its places.
# For each sum of those, with a bit for each bull and above them the number of pairs.
_ANSWERS = bytes(ONES[bulls] * (BULL - 1) + pairs for pairs in range(6) for bulls in range(32))


class Packed:
    """A few codes at one byte each, so that a sum of long integers holds all their answers."""

    def __init__(self, size: int) -> None:
        self.size = size
        ones = int.from_bytes(b"\1" * size, "little")
        self._pairs = ones << _PAIR
        self._places = [self._pairs | ones << place for place in range(_PAIR)]
        # Item d has bit p where digit d is in place p, and bit _PAIR where it is anywhere.
        # Item 10 + d has bit k, from 1, where there are over k copies of it.
        self._lanes: list[int] = []

    def fill(self, codes: Iterable[bytes]) -> Job[None]:
        """Take in `size` codes."""
        rows = [bytearray(self.size) for _ in range(20)]
        for index, code in enumerate(codes):
            for place, digit in enumerate(code):
                if rows[digit][index]:
                    rows[10 + digit][index] = rows[10 + digit][index] << 1 | 2
                rows[digit][index] |= 1 << _PAIR | 1 << place
            if index & 3 == 3:
                yield
        while rows:
            self._lanes.append(int.from_bytes(rows.pop(0), "little"))
            if len(rows) & 3 == 0:
                yield

    def partition(self, guess: bytes) -> list[int]:
        """Count the codes that give `guess` each answer; the list is indexed by answer."""
        total = 0
        copies = bytearray(10)
        for place, digit in enumerate(guess):
            lane = self._lanes[digit]
            if copies[digit]:  # It pairs up only with a further copy, whose bit takes that place.
                further = self._lanes[10 + digit] << _PAIR - copies[digit]
                lane ^= (lane ^ further) & self._pairs
            total += lane & self._places[place]
            copies[digit] += 1
        sizes, answers = [0] * (len(guess) * BULL + 1), _ANSWERS
        for byte in total.to_bytes(self.size, "little"):
            sizes[answers[byte]] += 1
        return sizes
