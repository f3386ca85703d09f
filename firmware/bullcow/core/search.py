"""Live search for a good guess. Bounded by counted work, so every device agrees."""

from __future__ import annotations

from bullcow.core.rules import BULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from bullcow.core.candidates import Candidates
    from bullcow.core.game import Move
    from bullcow.core.jobs import Job
    from bullcow.core.rng import Rng

_SAMPLE = 256  # A larger set is judged by this many of its codes.
_GUESSES = 100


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


def spread(found: Candidates, size: int, count: int, rng: Rng) -> Iterator[bytes]:
    """A random code from each of `count` equal stretches of the `size` codes in `found`."""
    slack = size - count + 1
    return found.ranked((index * size + rng.below(slack)) // count for index in range(count))


def pick(found: Candidates, size: int, rng: Rng) -> bytes:
    """A random one of the `size` codes in `found`."""
    return next(spread(found, size, 1, rng))


def best_guess(found: Candidates, size: int, moves: list[Move], rng: Rng) -> Job[bytes]:
    """The best of a bounded sample of guesses for the `size` codes in `found`."""
    best = pick(found, size, rng)
    if size <= 2 or not (moves or found.rules.repeats):
        return best  # Without repeats, every opening is as good as any other.
    # Finding the codes took some of the time, the more so with many chunks and moves.
    budget = max(_GUESSES - len(found.chunks) // 2 - 2 * len(moves), 8)
    packed = Packed(min(size, _SAMPLE, 6 * budget))
    yield from packed.fill(spread(found, size, packed.size, rng))
    fitting = min(size, budget // 2)
    members = spread(found, size, fitting, rng)
    least = weight(packed.size)
    for trial in range(budget):
        yield
        guess = next(members) if trial < fitting else found.rules.draw(rng)
        left = doubt(packed.partition(guess))
        if left < least:
            best, least = guess, left
        if least <= 0 and (least or trial >= fitting):
            break  # Every code is told apart, and no guess still to come can win outright.
    return best
