"""Live search for a good guess. Bounded by counted work, so every device agrees."""

from __future__ import annotations

from bullcow.core.candidates import Candidates
from bullcow.core.rules import score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game import Move
    from bullcow.core.jobs import Job
    from bullcow.core.rng import Rng

_PACK_LIMIT = 320  # Up to this many codes are repacked into one chunk.
_PACKED_GUESSES = 72
_CHUNK_BUDGET = 130  # Chunks partitioned in one search of a larger set.


class Packed(Candidates):
    """A few codes repacked as one short chunk, for fast partitions and nothing else."""

    def __init__(self, found: Candidates) -> None:
        self.rules = found.rules
        self.head = self.full = 0
        self._masks = [0] * (10 * found.rules.places)

    def append(self, code: bytes) -> None:
        bit = self.full + 1
        self.full |= bit
        self.chunks = [self.full]
        for place, digit in enumerate(code):
            self._masks[place * 10 + digit] |= bit

    def mask(self, place: int, digit: int) -> int:
        return self._masks[place * 10 + digit]

    def member(self, index: int) -> bytes:
        bit = 1 << index
        return bytes([slot % 10 for slot, mask in enumerate(self._masks) if mask & bit])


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


def pick(found: Candidates, size: int, rng: Rng) -> bytes:
    """A random one of the `size` codes in `found`."""
    return next(found.codes(rng.below(size)))


def best_guess(found: Candidates, size: int, moves: list[Move], rng: Rng) -> Job[bytes]:
    """The best of a bounded sample of guesses for the `size` codes in `found`."""
    best = guess = pick(found, size, rng)
    yield
    packed = Packed(found)
    if size <= _PACK_LIMIT:
        budget = _PACKED_GUESSES if size > 2 else 0
        for index, code in enumerate(found.codes()):
            packed.append(code)
            if index & 3 == 3:
                yield
        found = packed
    else:
        budget = _CHUNK_BUDGET // sum([1 for chunk in found.chunks if chunk])
    members = min(size, budget * 2 // 3) if found is packed else budget // 3
    start = rng.below(size)
    kinds = []
    least = weight(size)
    for trial in range(budget if budget > 1 else 0):
        if trial < members and found is packed:
            guess = packed.member((start + trial * size // members) % size)
        elif trial < members:
            guess = pick(found, size, rng)
        else:
            # Early on, guesses that relate alike to the moves so far split the set alike.
            for _ in range(1 if found is packed else 6):
                guess = found.rules.draw(rng)
                kind = [score(guess, move[0]) for move in moves[:2]] + [len(set(guess))]
                if kind not in kinds:
                    break
            if found is not packed:
                kinds.append(kind)
        yield
        left = doubt((yield from found.partition(guess)))
        if left < least:
            best, least = guess, left
        if least <= 0 and (least or trial >= members):
            break  # Every code is told apart, and no guess still to come can win outright.
    return best
