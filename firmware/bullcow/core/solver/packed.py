"""A sample of codes, packed so that partitioning it is quick and leaves little garbage."""

from __future__ import annotations

from bullcow.core.game.rules import BULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from bullcow.core.jobs import Job


class Packed:
    """A few codes at one byte each, so that a sum of long integers holds all their answers."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._ones = int.from_bytes(b"\1" * size, "little")
        # Item d has bit p where digit d is in place p; item 10 + d, bit k for over k copies.
        self._lanes: list[int] = []

    def fill(self, codes: Iterable[bytes]) -> Job[None]:
        """Take in `size` codes."""
        rows = [bytearray(self.size) for _ in range(20)]
        for index, code in enumerate(codes):
            for place, digit in enumerate(code):
                rows[digit][index] |= 1 << place
                rows[10 + digit][index] += rows[10 + digit][index] + 1
            if index & 3 == 3:
                yield
        while rows:
            self._lanes.append(int.from_bytes(rows.pop(0), "little"))
            if len(rows) & 3 == 0:
                yield

    def partition(self, guess: bytes) -> list[int]:
        """Count the codes that give `guess` each answer; the list is indexed by answer."""
        bulls = pairs = 0
        copies = bytearray(10)
        for place, digit in enumerate(guess):
            bulls += self._lanes[digit] >> place & self._ones
            pairs += self._lanes[10 + digit] >> copies[digit] & self._ones
            copies[digit] += 1
        sizes = [0] * (len(guess) * BULL + 1)
        for answer in (bulls * (BULL - 1) + pairs).to_bytes(self.size, "little"):
            sizes[answer] += 1
        return sizes
