"""Runs on the VM: marks every step of some core jobs, and prints each job's step count.

Each word of standard input is JOB:POSITION. A position is in hex: the rules' shape, then each
guess and its answer. The argument is the kilobytes of heap to leave free.
"""

from __future__ import annotations

import gc
import os
import sys
from binascii import hexlify, unhexlify

from bullcow.core.game.game import Game
from bullcow.core.game.rules import Rules
from bullcow.core.solver import breaker, puzzle, review, sly

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job


def start(name: str, position: bytes) -> Job[object]:
    places = position[0]
    game = Game(Rules(places, position[1], position[2], bool(position[3]), 30), b"")
    for offset in range(4, len(position), places + 1):
        game.moves.append((position[offset : offset + places], position[offset + places]))
    if name == "sly":
        guess, _ = game.moves.pop()
        return sly.dodge(game, guess)
    if name == "review":
        return review.review(game)
    if name == "puzzle":
        return puzzle.make(3999)  # Of the hardest grade.
    return breaker.choose(game.rules, game.moves, 0, breaker.NO_BOOK)


def measure(job: Job[object]) -> None:
    steps = 0
    gc.collect()
    try:
        while True:
            steps += 1
            os.getenv("")
            next(job)
    except StopIteration as done:
        os.getenv("")
        print(steps, hexlify(done.value).decode() if isinstance(done.value, bytes) else "-")


def main() -> None:
    cases = sys.stdin.read().split()
    # Live objects take the place of the rest of the game, so that collections cost as much.
    ballast: list[list[bytearray]] = []
    gc.collect()
    while gc.mem_free() > int(sys.argv[1]) * 1024:  # type: ignore[attr-defined]
        ballast.append([bytearray(size) for size in range(8, 136, 8)])
        gc.collect()
    for case in cases:
        name, position = case.split(":")
        measure(start(name, unhexlify(position)))


if __name__ == "__main__":
    main()
