"""The set of codes that still fit the answers, one bit for each code.

A code is a head (all but its last three digits) and a tail. The set is one long
integer, a chunk, per head; its bit number is the tail read as a number. All chunks
share the tail's masks, and each mask is one of three patterns, shifted.
"""

from __future__ import annotations

from array import array

from bullcow.core.game.rules import BULL
from bullcow.core.solver.bits import ONES, add, count_bits, select, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import TypeAlias

    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job

    # Chunks whose heads score alike: their indices, the head's bulls, and for each head
    # digit in the guess, the tails that take all the guess's copies and leave it unpaired.
    Group: TypeAlias = tuple[bytearray, int, list[int]]


class Candidates:
    """Starts empty: `survivors` makes a filled one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.head = rules.places - 3
        self.base = base = rules.high - rules.low + 1
        self.chunks = [0] * base**self.head
        self._sizes: Sequence[int] = ()  # Of each chunk, from `count` until the next `filter`.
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
        """`number` written as `count` digits of the game, such as the head of that chunk."""
        code = bytearray(count)
        for place in range(count - 1, -1, -1):
            code[place] = number % self.base + self.rules.low
            number //= self.base
        return bytes(code)

    def store(self, index: int, chunk: int, like: int) -> int:
        """Set a chunk. To save heap it shares the object of an equal one that is at hand:
        `like`, the chunk of the reversed head, or a plain 0, which has no storage."""
        mirror = self.chunks[
            (index % self.base * self.base + index // self.base) % len(self.chunks)
        ]
        chunk = self.chunks[index] = (
            like if chunk == like else mirror if chunk == mirror else chunk
        ) or 0
        return chunk

    def _tails(self, guess: bytes) -> tuple[list[int], list[int], dict[int, list[int]]]:
        """Counters of each tail's bulls and pairs, and `holding` for each digit of the guess."""
        bulls: list[int] = []
        for place in range(self.head, len(guess)):
            bulls = add(bulls, self.mask(place, guess[place]))
        # The k-th copy of a digit in the guess pairs up where the code holds k of them.
        pairs: list[int] = []
        held = {}
        for digit in set(guess):
            held[digit] = layers = self.holding(digit, list(guess).count(digit))
            for mask in layers[1:]:
                pairs = add(pairs, mask)
        return bulls, pairs, held

    def _heads(self, guess: bytes, held: dict[int, list[int]]) -> Iterator[Group]:
        # Heads score alike if they differ only in digits that the guess lacks, all named 10.
        # Without repeats no tail shares a digit with its head, so all cows are alike too: 11.
        rules = self.rules
        keys = b"\0"
        for place in range(self.head):
            names = [
                10 if digit not in held else digit if rules.repeats or digit == guess[place] else 11
                for digit in range(rules.low, rules.high + 1)
            ]
            keys = bytes(key * 12 + name for key in keys for name in names)
        groups: dict[int, bytearray] = {}  # Not lists: a long one needs too large a block of heap.
        for index, chunk in enumerate(self.chunks):
            if chunk:
                if keys[index] not in groups:
                    groups[keys[index]] = bytearray()
                groups[keys[index]].append(index)
        for indices in groups.values():
            head = self.digits(indices[0], self.head)
            bulls = 0
            taken = []
            for place in range(self.head):
                digit = head[place]
                if digit in held:
                    bulls += guess[place] == digit
                    second = place and head[0] == digit
                    taken.append(held[digit][-2 if second else -1] if rules.repeats else 0)
            yield indices, bulls, taken

    def filter(self, guess: bytes, answer: int) -> Job[None]:
        """Keep the codes that give `guess` this answer."""
        chunks = self.chunks
        self._sizes = ()
        right, misplaced = divmod(answer, BULL)
        bulls, pairs, held = self._tails(guess)
        yield
        # Item k is the tails that fit if the head brings k bulls, or k pairs.
        bulls = [select(self.full, bulls, right - k) for k in range(self.head + 1)]
        pairs = [select(self.full, pairs, right + misplaced - k) for k in range(self.head + 1)]
        if self.head > 1:
            yield
        for indices, head_bulls, taken in self._heads(guess, held):
            fits = pairs[:]
            while taken:  # Item k stays where the digit is taken, and becomes k + 1 elsewhere.
                mask = taken.pop()
                for k in range(len(taken) + 1):
                    fits[k] = fits[k + 1] ^ (fits[k] ^ fits[k + 1]) & mask
            keep = bulls[head_bulls] & fits[0]
            kept = 0
            for index in indices:
                kept = self.store(index, keep and chunks[index] & keep, kept)
                if index & 15 == 15:
                    yield
            yield

    def partition(self, guess: bytes) -> Job[list[int]]:
        """Count the codes that give `guess` each answer; the list is indexed by answer."""
        sizes = [0] * (self.rules.win + 1)
        bulls, tail_pairs, held = self._tails(guess)
        yield
        for indices, head_bulls, taken in self._heads(guess, held):
            pairs = tail_pairs
            for mask in taken:
                pairs = add(pairs, self.full ^ mask)
            planes: list[int] = []  # For each tail, how many of these chunks hold it.
            for index in indices:
                planes = add(planes, self.chunks[index])
                yield
            for power, plane in enumerate(planes):
                # An answer is bulls * BULL + cows, which is bulls * (BULL - 1) + pairs.
                parts = split([(head_bulls * (BULL - 1), plane)], bulls, BULL - 1)
                parts = split(parts, pairs, 1)
                yield
                for answer, mask in parts:
                    sizes[answer] += count_bits(mask) << power
                yield
        return sizes

    def count(self) -> Job[int]:
        sizes = array("H", bytes(2 * len(self.chunks)))
        for index, chunk in enumerate(self.chunks):
            if chunk:
                sizes[index] = count_bits(chunk)
                yield
        self._sizes = sizes
        return sum(sizes)

    def codes(self, skip: int = 0) -> Iterator[bytes]:
        """The codes in ascending order, after the first `skip` of them."""
        return self.ranked(range(skip, self.rules.size))

    def ranked(self, ranks: Iterable[int]) -> Iterator[bytes]:
        """The codes at these rising positions in ascending order. Quicker after `count`."""
        index, end = -1, 0
        for rank in ranks:
            while rank >= end:
                index += 1
                if index == len(self.chunks):
                    return
                chunk = self.chunks[index]
                data, offset, passed = b"", 0, end
                end += self._sizes[index] if self._sizes else chunk and count_bits(chunk)
            data = data or chunk.to_bytes(125, "little")
            while passed + ONES[data[offset]] <= rank:
                passed += ONES[data[offset]]
                offset += 1
            byte = data[offset]
            for _ in range(rank - passed):
                byte &= byte - 1  # Drops the lowest one.
            bit = offset * 8 + ONES[~byte & byte - 1]  # Counts the zeros below the lowest one.
            yield self.digits(index * self.base**3 + bit, self.rules.places)


def survivors(rules: Rules, moves: list[Move], part: int = 0, parts: int = 1) -> Job[Candidates]:
    """Return the legal codes that fit every move, or to save heap, one of several `parts` of them.

    A head and its reverse are in the same part, so that they can still share a chunk.
    """
    found = Candidates(rules)
    tails = found.full
    if rules.nozero and not found.head:
        tails ^= found.mask(0, 0)
    # The chunks whose head starts with 0 come first, and under that rule they stay empty.
    first = len(found.chunks) // found.base if rules.nozero else 0
    lacking = {}
    if not rules.repeats:
        for digit in range(rules.low, rules.high + 1):
            _, once, twice = found.holding(digit, 2)
            tails ^= tails & twice
            lacking[digit] = found.full ^ once
            yield
    for index in range(first, len(found.chunks)):
        if sum(divmod(index, found.base)) % parts != part:
            continue
        chunk = tails
        if lacking:
            head = found.digits(index, found.head)
            for digit in head:
                chunk &= lacking[digit]
            if len(set(head)) < len(head):
                chunk = 0
            if index & 7 == 7:
                yield
        found.store(index, chunk, tails)
    lacking.clear()
    for guess, answer in moves:
        yield from found.filter(guess, answer)
    return found


def count_left(rules: Rules, moves: list[Move]) -> Job[int]:
    """How many codes fit every move."""
    found = yield from survivors(rules, moves)
    return (yield from found.count())


def answers_to(rules: Rules, moves: list[Move], guess: bytes) -> Job[list[int]]:
    """How many of the codes that fit every move give `guess` each answer."""
    found = yield from survivors(rules, moves)
    return (yield from found.partition(guess))
