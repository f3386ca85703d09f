"""A set of codes as one long integer, with a bit for every string of the rules' digits.

The device's `Candidates` saves heap by relying on at most five places and on legal guesses. This
set takes any guess, and six places.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING

from bullcow.core.game.rules import BULL, Rules, score
from bullcow.core.solver.bits import add, select

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

_FEW = 16  # Scoring this many codes one by one is quicker than a filter.


class Codes:
    """At first, every legal code. Bit n is the code that spells n in the base of the digits."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._base = rules.high - rules.low + 1
        self._bits: int = (1 << self._base**rules.places) - 1
        self._lowest = []  # For each place, the codes that have the lowest digit there.
        for place in range(rules.places):
            run = self._base ** (rules.places - 1 - place)
            period = "0" * (run * (self._base - 1)) + "1" * run
            self._lowest.append((int(period * self._base**place, 2), run))
        if not rules.repeats:
            for digit in range(rules.low, rules.high + 1):
                self._bits &= ~self._holding(digit, 2)[-1]
        if rules.nozero:
            self._bits &= ~self._having(0, 0)

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __iter__(self) -> Iterator[bytes]:
        """The codes in ascending order."""
        runs = [run for _, run in self._lowest]
        for one in re.finditer("1", f"{self._bits:b}"[::-1]):
            yield bytes([one.start() // run % self._base + self.rules.low for run in runs])

    def giving(self, guess: bytes, answer: int) -> Codes:
        """The codes that give `guess` this answer. None does, if it has the wrong length."""
        bulls, cows = divmod(answer, BULL)
        found = copy(self)
        if len(guess) != self.rules.places:
            found._bits = 0
            return found
        in_place = [self._having(place, digit) for place, digit in enumerate(guess)]
        # The k-th copy of a digit in the guess pairs up where the code holds k of them.
        pairs = [mask for digit in set(guess) for mask in self._holding(digit, guess.count(digit))]
        for masks, count in ((in_place, bulls), (pairs, bulls + cows)):
            found._bits = select(found._bits, reduce(add, masks, []), count)
        return found

    def narrowed(self, moves: Iterable[Move]) -> tuple[Codes, list[Move]]:
        """The codes that fit, and the telling moves: those that ruled out some code."""
        found = self
        sample = list(islice(found, _FEW))
        telling = []
        for guess, answer in dict.fromkeys(moves):
            few = len(sample) < _FEW and len(guess) == self.rules.places
            if few and all(score(code, guess) == answer for code in sample):
                continue
            fewer = found.giving(guess, answer)
            if fewer._bits != found._bits:
                found = fewer
                telling.append((guess, answer))
                sample = list(islice(found, _FEW))
                if not sample:
                    break
        return found, telling

    def _having(self, place: int, digit: int) -> int:
        """The strings that have `digit` in `place`."""
        pattern, run = self._lowest[place]
        legal = self.rules.low <= digit <= self.rules.high
        return pattern << run * (digit - self.rules.low) if legal else 0

    def _holding(self, digit: int, copies: int) -> list[int]:
        """Item k is the strings that hold `digit` more than k times, up to `copies` items."""
        layers = [0] * copies
        for place in range(self.rules.places):
            mask = self._having(place, digit)
            for k in range(copies - 1, 0, -1):
                layers[k] |= layers[k - 1] & mask
            layers[0] |= mask
        return layers
