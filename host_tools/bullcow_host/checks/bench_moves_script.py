"""Runs on the VM: marks every step of the breaker's moves, and prints each move's step count.

Each word of standard input is a position, in hex: the rules' shape, then each guess and its
answer. The argument is the kilobytes of heap to leave free.
"""

from __future__ import annotations

import gc
import os
import sys
from binascii import hexlify, unhexlify

from bullcow.core import breaker
from bullcow.core.rules import Rules


def measure(case: bytes) -> None:
    places = case[0]
    rules = Rules(places, case[1], case[2], bool(case[3]), 30)
    starts = range(4, len(case), places + 1)
    moves = [(case[start : start + places], case[start + places]) for start in starts]
    job = breaker.choose(rules, moves, 0, breaker.NO_BOOK)
    steps = 0
    gc.collect()
    try:
        while True:
            steps += 1
            os.getenv("")
            next(job)
    except StopIteration as done:
        os.getenv("")
        print(steps, hexlify(done.value).decode())


def main() -> None:
    cases = sys.stdin.read().split()
    # Live objects take the place of the rest of the game, so that collections cost as much.
    ballast: list[list[bytearray]] = []
    gc.collect()
    while gc.mem_free() > int(sys.argv[1]) * 1024:  # type: ignore[attr-defined]
        ballast.append([bytearray(size) for size in range(8, 136, 8)])
        gc.collect()
    for case in cases:
        measure(unhexlify(case))


if __name__ == "__main__":
    main()
