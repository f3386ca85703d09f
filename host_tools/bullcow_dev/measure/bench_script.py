"""Runs on the VM: marks the work of one method on one rule set, and prints its heap and results.

Arguments: METHOD PLACES LOW HIGH REPEATS GUESS ANSWER. The first, third and fifth spans
between markers are the set-up, the partition and the filter.
"""

from __future__ import annotations

import gc
import os
import sys

from bullcow.core.game.rules import BULL, Rules
from bullcow.core.jobs import finish
from bullcow.core.solver.candidates import survivors


class Strings:
    """The usual method: a list of strings, each one scored."""

    def __init__(self, rules: Rules, guess: str) -> None:
        self.guess = guess
        self.copies = [(digit, guess.count(digit)) for digit in set(guess)]
        self.score = self.score_repeating if rules.repeats else self.score_distinct
        digits = "0123456789"[rules.low : rules.high + 1]
        codes = [""]
        for _ in range(rules.places):
            codes = [code + d for code in codes for d in digits if rules.repeats or d not in code]
        self.codes = codes

    # Neither scorer allocates: in a heap this full, that would slow the baseline unfairly.
    def score_distinct(self, secret: str, guess: str) -> int:
        bulls = cows = 0
        for place in range(len(guess)):
            digit = guess[place]
            if digit == secret[place]:
                bulls += 1
            elif digit in secret:
                cows += 1
        return bulls * BULL + cows

    def score_repeating(self, secret: str, guess: str) -> int:
        bulls = pairs = 0
        for place in range(len(guess)):
            if guess[place] == secret[place]:
                bulls += 1
        for digit, copies in self.copies:
            pairs += min(secret.count(digit), copies)
        return bulls * BULL + pairs - bulls

    def partition(self, rules: Rules) -> list[int]:
        score, guess = self.score, self.guess
        sizes = [0] * (rules.win + 1)
        for code in self.codes:
            sizes[score(code, guess)] += 1
        return sizes

    def filter(self, answer: int) -> None:
        score, guess = self.score, self.guess
        self.codes = [code for code in self.codes if score(code, guess) == answer]

    def count(self) -> int:
        return len(self.codes)


class Masks:
    """The firmware's method."""

    def __init__(self, rules: Rules, guess: str) -> None:
        self.guess = bytes([int(digit) for digit in guess])
        self.found = finish(survivors(rules, []))

    def partition(self, rules: Rules) -> list[int]:
        return finish(self.found.partition(self.guess))

    def filter(self, answer: int) -> None:
        finish(self.found.filter(self.guess, answer))

    def count(self) -> int:
        return finish(self.found.count())


def heap_in_use() -> int:
    gc.collect()
    used: int = gc.mem_alloc()  # type: ignore[attr-defined]
    return used


def main(
    name: str, places: str, low: str, high: str, repeats: str, guess: str, answer: str
) -> None:
    rules = Rules(int(places), int(low), int(high), repeats == "1", 1)
    reply = int(answer)
    before = heap_in_use()
    os.getenv("")
    method = Strings(rules, guess) if name == "strings" else Masks(rules, guess)
    os.getenv("")
    heap = heap_in_use() - before
    os.getenv("")
    sizes = method.partition(rules)
    os.getenv("")
    gc.collect()
    os.getenv("")
    method.filter(reply)
    os.getenv("")
    print(heap, method.count(), *sizes)


if __name__ == "__main__":
    main(*sys.argv[1:])
