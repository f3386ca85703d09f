"""Writes the table of the puzzle numbers that fit their grade: `make grades`."""

from __future__ import annotations

from pathlib import Path

from bullcow.core.jobs import finish
from bullcow.core.reasoner import coach
from bullcow.core.reasoner.proof import prove
from bullcow.core.reasoner.step import level_of
from bullcow.core.records.records import PER_GRADE
from bullcow.core.solver import grades, puzzle
from bullcow_dev.generate.sealing import sealed


def fits(number: int) -> bool:
    """Whether the hardest level that the puzzle needs is its grade."""
    game = finish(puzzle.make(number))
    proof = finish(prove(game.rules, game.moves))
    steps = finish(coach.walkthrough(game.rules, game.moves, proof))
    return level_of(coach.hardest(steps)) == number // PER_GRADE


def main() -> None:
    fitting = [fits(number) for number in range(puzzle.FIRST, puzzle.LAST + 1)]
    table = sum(fit << index for index, fit in enumerate(fitting))
    Path(grades.FILE).write_bytes(sealed(grades.TAG, table.to_bytes(len(fitting) // 8, "little")))
    for start in range(0, len(fitting), PER_GRADE):
        print(f"From {puzzle.FIRST + start}: {sum(fitting[start : start + PER_GRADE])} fit")


if __name__ == "__main__":
    main()
