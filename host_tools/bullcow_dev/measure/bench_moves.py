"""What live search and the other core jobs cost on the VM, in the positions that cost most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bullcow.core.game.rules import MAX_TRIES, Rules
from bullcow.core.jobs import finish
from bullcow.core.solver import breaker
from bullcow.core.solver.candidates import survivors
from bullcow_dev.measure import bench_tree
from bullcow_host.errors import CommandError
from bullcow_host.rulesets import parse_rules

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

RULE_IDS = ("classic0", "5:0-9", "5:0-9:repeats")  # The dearest.
# The heap's size and the part left free, in KB.
_CROWDED = (192, 64)
_ROOMY = (8192, 8192)  # Nothing is collected during a move.


class Cost(NamedTuple):
    move: int
    slice: int  # The longest two steps in a row.
    step: int  # The longest run between two yields. This alone leaves out garbage collection.


LIMITS = Cost(move=70_000_000, slice=3_000_000, step=1_400_000)


def worst(vm: str | Path, rule_ids: Sequence[str] = RULE_IDS) -> Cost:
    """The dearest live-search move, and the longest slice and step of any core job."""
    jobs = [job for name in rule_ids for job in measure(vm, parse_rules(name))]
    return Cost(
        max(cost.move for name, cost in jobs if name == "move"),
        max(cost.slice for _, cost in jobs),
        max(cost.step for _, cost in jobs),
    )


def measure(vm: str | Path, rules: Rules) -> list[tuple[str, Cost]]:
    """The cost of a move in each of `positions`, then of the other jobs early in a game."""
    cases = [("move", moves) for moves in positions(rules)]
    opening = cases[1][1]
    cases += [("sly", opening), ("review", opening), ("puzzle", [])]
    crowded, roomy = (_steps(vm, rules, cases, *heap) for heap in (_CROWDED, _ROOMY))
    return [
        (name, Cost(sum(steps), max(map(sum, pairwise([0, *steps]))), max(bare)))
        for (name, _), steps, bare in zip(cases, crowded, roomy, strict=True)
    ]


def _steps(
    vm: str | Path, rules: Rules, cases: list[tuple[str, list[Move]]], heap_kb: int, free_kb: int
) -> Iterator[list[int]]:
    """The instructions of each step of each job. The VM must guess as the host does."""
    words = []
    for name, moves in cases:
        position = rules.shape + b"".join(guess + bytes([answer]) for guess, answer in moves)
        words.append(f"{name}:{position.hex()}")
    counted = bench_tree.run(vm, "bench_moves_script.py", heap_kb, [str(free_kb)], " ".join(words))
    spans = iter(counted.spans)
    for (name, moves), line in zip(cases, counted.output.splitlines(), strict=True):
        count, guess = line.split()
        if name == "move" and bytes.fromhex(guess) != _guess(rules, moves):
            raise CommandError(f"{vm} and the host choose different guesses after {moves}.")
        yield list(islice(spans, int(count)))
        next(spans, None)  # Between two jobs.


def positions(rules: Rules) -> Iterator[list[Move]]:
    """The longest way down the breaker's own play, then games of wasted guesses."""
    moves: list[Move] = []
    size = rules.size
    while size > 1:
        yield moves
        guess = _guess(rules, moves)
        sizes = finish(finish(survivors(rules, moves)).partition(guess))
        size = max(sizes)
        moves = [*moves, (guess, sizes.index(size))]
    yield _wasted(rules, rules.places)
    if rules.repeats:
        yield _wasted(rules, 2)


def _wasted(rules: Rules, digits: int) -> list[Move]:
    """Up to 29 guesses that all use the same digits, which leaves many codes to replay."""
    codes = map(bytes, product(range(rules.low, rules.low + digits), repeat=rules.places))
    moves: list[Move] = []
    found = finish(survivors(rules, []))
    for guess in [code for code in codes if len(set(code)) == digits][: MAX_TRIES - 1]:
        sizes = finish(found.partition(guess))
        moves.append((guess, sizes.index(max(sizes))))
        finish(found.filter(*moves[-1]))
    return moves


def _guess(rules: Rules, moves: list[Move]) -> bytes:
    return finish(breaker.choose(rules, moves, 0, breaker.NO_BOOK))
