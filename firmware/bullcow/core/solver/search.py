"""Live search for a good guess. Bounded by counted work, so every device agrees."""

from __future__ import annotations

from bullcow.core.solver.entropy import doubt, weight
from bullcow.core.solver.packed import Packed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from bullcow.core.game.game import Move
    from bullcow.core.jobs import Job
    from bullcow.core.rng import Rng
    from bullcow.core.solver.candidates import Candidates

_SAMPLE = 256  # A larger set is judged by this many of its codes.
_GUESSES = 100


def spread(found: Candidates, size: int, count: int, rng: Rng) -> Iterator[bytes]:
    """A random code from each of `count` equal stretches of the `size` codes in `found`."""
    slack = size - count + 1
    return found.ranked((index * size + rng.below(slack)) // count for index in range(count))


def pick(found: Candidates, size: int, rng: Rng) -> bytes:
    """A random one of the `size` codes in `found`."""
    return next(spread(found, size, 1, rng))


def best_guess(
    found: Candidates, size: int, moves: list[Move], rng: Rng, must_fit: bool = False
) -> Job[bytes]:
    """The best of a bounded sample of guesses for the `size` codes in `found`."""
    best = pick(found, size, rng)
    if size <= 2 or not (moves or found.rules.repeats or found.rules.nozero):
        return best  # Where all digits are alike, so are all openings without repeats.
    yield
    # Finding the codes took some of the time, the more so with many chunks and moves.
    budget = max(_GUESSES - len(found.chunks) // 2 - 2 * len(moves), 8)
    packed = Packed(min(size, _SAMPLE, 3 * budget))
    yield from packed.fill(spread(found, size, packed.size, rng))
    fitting = min(size, budget if must_fit else budget // 2)
    members = spread(found, size, fitting, rng)
    least = weight(packed.size)
    for trial in range(fitting if must_fit else budget):
        yield
        guess = next(members) if trial < fitting else found.rules.draw(rng)
        left = doubt(packed.partition(guess))
        if left < least:
            best, least = guess, left
        if least <= 0 and (least or trial >= fitting):
            break  # Every code is told apart, and no guess still to come can win outright.
    return best
