"""The set of codes that still fit the answers, one bit for each code.

A code is a head (all but its last three digits) and a tail. The set is one long
integer, a chunk, per head; its bit number is the tail read as a number. All chunks
share the tail's masks, and each mask is one of three patterns, shifted.
"""

from __future__ import annotations

from bullcow.core.bits import add, count_bits, select, split
from bullcow.core.rules import BULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from bullcow.core.game import Move
    from bullcow.core.jobs import Job
    from bullcow.core.rules import Rules


class Candidates:
    """Starts empty: `survivors` makes a filled one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.head = rules.places - 3
        self.base = base = rules.high - rules.low + 1
        self.chunks: list[int] = []
        self.full = full = (1 << base**3) - 1
        # The lowest digit fills `run` bits in every `run * base`. Dividing all ones by
        # a period's worth of ones leaves a single 1 at the start of each period.
        self._patterns = [
            (full // ((1 << run * base) - 1) * ((1 << run) - 1), run)
            for run in (base * base, base, 1)
        ]

    def mask(self, place: int, digit: int) -> int:
        """The tails that have `digit` in `place`."""
        pattern, run = self._patterns[place - self.head]
        return pattern << run * (digit - self.rules.low)

    def holding(self, digit: int, copies: int) -> list[int]:
        """Item k is the tails that hold `digit` at least k times, up to `copies`."""
        layers = [self.full] + [0] * copies
        for place in range(self.head, self.rules.places):
            mask = self.mask(place, digit)
            for k in range(copies, 1, -1):
                layers[k] |= layers[k - 1] & mask
            layers[1] |= mask
        return layers

    def digits(self, number: int, count: int) -> bytes:
        """The head of chunk `number`, or the tail of bit `number`."""
        code = bytearray(count)
        for place in range(count - 1, -1, -1):
            code[place] = number % self.base + self.rules.low
            number //= self.base
        return bytes(code)

    def _counters(self, guess: bytes) -> Iterator[tuple[int, int, list[int], list[int]]]:
        """For each chunk in use: its index, head's bulls, tail's bulls and pairs in all."""
        bulls: list[int] = []
        for place in range(self.head, len(guess)):
            bulls = add(bulls, self.mask(place, guess[place]))
        # The k-th copy of a digit in the guess pairs up where the code holds k of them.
        tail_pairs: list[int] = []
        held = {}
        for digit in set(guess):
            held[digit] = layers = self.holding(digit, list(guess).count(digit))
            for mask in layers[1:]:
                tail_pairs = add(tail_pairs, mask)
        for index, chunk in enumerate(self.chunks):
            if chunk:
                head = self.digits(index, self.head)
                head_bulls = 0
                pairs = tail_pairs
                for place, digit in enumerate(head):
                    if digit in held:
                        head_bulls += guess[place] == digit
                        # A head digit pairs unless the guess's copies are all taken.
                        taken = held[digit][-2 if place and head[0] == digit else -1]
                        pairs = add(pairs, self.full ^ taken)
                yield index, head_bulls, bulls, pairs

    def filter(self, guess: bytes, answer: int) -> Job[None]:
        """Keep the codes that give `guess` this answer."""
        chunks = self.chunks
        right, misplaced = divmod(answer, BULL)
        for index, head_bulls, bulls, pairs in self._counters(guess):
            chunk = select(chunks[index], bulls, right - head_bulls)
            # On the board a zero made by long arithmetic keeps its storage; a plain 0 has none.
            chunks[index] = (chunk and select(chunk, pairs, right + misplaced)) or 0
            yield

    def partition(self, guess: bytes) -> Job[list[int]]:
        """Count the codes that give `guess` each answer; the list is indexed by answer."""
        sizes = [0] * (self.rules.win + 1)
        for index, head_bulls, bulls, pairs in self._counters(guess):
            # An answer is bulls * BULL + cows, which is bulls * (BULL - 1) + pairs.
            parts = split([(head_bulls * (BULL - 1), self.chunks[index])], bulls, BULL - 1)
            for answer, mask in split(parts, pairs, 1):
                sizes[answer] += count_bits(mask)
            yield
        return sizes

    def count(self) -> Job[int]:
        total = 0
        for chunk in self.chunks:
            if chunk:
                total += count_bits(chunk)
                yield
        return total

    def codes(self, skip: int = 0) -> Iterator[bytes]:
        """The codes in ascending order, after the first `skip` of them."""
        for index, chunk in enumerate(self.chunks):
            size = chunk and count_bits(chunk)
            if size <= skip:
                skip -= size
                continue
            head = self.digits(index, self.head)
            for offset, byte in enumerate(chunk.to_bytes(125, "little")):
                bit = offset * 8
                while byte:
                    if byte & 1:
                        if skip:
                            skip -= 1
                        else:
                            yield head + self.digits(bit, 3)
                    byte >>= 1
                    bit += 1

    def possible(self) -> list[int]:
        """For each place, the digits that some code has there: bit d stands for digit d."""
        places = [0] * self.rules.places
        tails = 0
        for index, chunk in enumerate(self.chunks):
            if chunk:
                tails |= chunk
                for place, digit in enumerate(self.digits(index, self.head)):
                    places[place] |= 1 << digit
        for place in range(self.head, len(places)):
            for digit in range(self.rules.low, self.rules.high + 1):
                if tails & self.mask(place, digit):
                    places[place] |= 1 << digit
        return places


def survivors(rules: Rules, moves: list[Move]) -> Job[Candidates]:
    """Return the legal codes that fit every move."""
    found = Candidates(rules)
    tails = found.full
    if not rules.repeats:
        for digit in range(rules.low, rules.high + 1):
            tails ^= tails & found.holding(digit, 2)[2]
            yield
    for index in range(found.base**found.head):
        chunk = tails
        if not rules.repeats:
            head = found.digits(index, found.head)
            for digit in head:
                chunk ^= chunk & found.holding(digit, 1)[1]
            if len(set(head)) < len(head):
                chunk = 0
            yield
        found.chunks.append(chunk)
    for guess, answer in moves:
        yield from found.filter(guess, answer)
    return found
