"""`python -m bullcow_dev.measure.bench`: the solver beside the usual method, on a real VM."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from bullcow.core.game.rules import Rules, spell
from bullcow.core.jobs import finish
from bullcow.core.solver.candidates import survivors
from bullcow_dev.measure import bench_moves, bench_tree
from bullcow_host.errors import CommandError
from bullcow_host.rulesets import parse_rules
from bullcow_host.simulator.run.vm import require

CLASSIC_IDS = ("classic", "classic0")
RULE_IDS = ("pegs", *CLASSIC_IDS, "4:0-9:repeats", "5:0-9", "5:0-9:repeats")
LEAST_SPEED_UP = 50
LEAST_HEAP_RATIO = 15
HEAP_LIMIT = 6 * 1024  # For the candidate set of Classic 0-9.


class Figures(NamedTuple):
    set_up: int
    filter: int
    partition: int
    heap: int  # Live bytes of the full set. The others are instructions.


def measure(vm: str | Path, rules: Rules, method: str) -> Figures:
    """Run "strings" or "masks" on an opening and its commonest answer, and check the result."""
    guess = bytes(range(rules.low, rules.low + rules.places))
    sizes = finish(finish(survivors(rules, [])).partition(guess))
    arguments = [method, *map(str, rules.shape), spell(guess), str(sizes.index(max(sizes)))]
    counted = bench_tree.run(vm, "bench_script.py", 4096 + rules.size // 8, arguments)
    heap, *results = map(int, counted.output.split())
    if results != [max(sizes), *sizes]:
        raise CommandError(f"the {method} method gives a wrong result on {vm}.")
    set_up, partition, first_filter = counted.spans[::2]
    return Figures(set_up, first_filter, partition, heap)


def candidate_heap(vm: str | Path) -> int:
    """The live bytes of the Classic 0-9 candidate set with its masks."""
    return measure(vm, parse_rules("classic0"), "masks").heap


def _compare(vm: Path, rule_ids: tuple[str, ...]) -> list[str]:
    """Print the methods side by side, and return the targets missed."""
    misses = []
    _row("Rules", "Codes", "Method", "Set-up", "First filter", "Partition", "Live bytes")
    for name in rule_ids:
        rules = parse_rules(name)
        usual, ours = (measure(vm, rules, method) for method in ("strings", "masks"))
        _row(name, rules.size, "strings", *usual)
        _row("", "", "masks", *ours)
        _row("", "", "ratio", *(f"{a / b:,.0f}x" for a, b in zip(usual, ours, strict=True)))
        if name in CLASSIC_IDS and usual.filter < LEAST_SPEED_UP * ours.filter:
            misses.append(f"{name} filter speed")
        if name in CLASSIC_IDS and usual.heap <= LEAST_HEAP_RATIO * ours.heap:
            misses.append(f"{name} heap ratio")
        if name == "classic0" and ours.heap > HEAP_LIMIT:
            misses.append(f"{name} heap")
    return misses


def _live_search(vm: Path, rule_ids: tuple[str, ...]) -> list[str]:
    """Print the worst costs of a move, and return the limits exceeded."""
    misses = []
    _row("Live search", "Codes", "", "Move", "Slice", "Step")
    for name in rule_ids:
        cost = bench_moves.worst(vm, [name])
        _row(name, parse_rules(name).size, "worst", *cost)
        for field, value, limit in zip(cost._fields, cost, bench_moves.LIMITS, strict=True):
            if value > limit:
                misses.append(f"{name} {field}")
    _row("", "", "limit", *bench_moves.LIMITS)
    return misses


def _row(name: str, *cells: str | int) -> None:
    texts = [f"{cell:,}" if isinstance(cell, int) else cell for cell in cells]
    widths = (8, 8, 14, 14, 14, 11)
    print(name.ljust(13), *map(str.rjust, texts, widths), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Count the solver's instructions on a real VM.")
    parser.add_argument("--quick", action="store_true", help="leave out the custom rules")
    rule_ids = RULE_IDS[:3] if parser.parse_args().quick else RULE_IDS
    try:
        vm = require()
        print(f"Instructions on {vm}\n")
        misses = _compare(vm, rule_ids)
        print()
        misses += _live_search(vm, rule_ids)
        if misses:
            raise CommandError(f"missed: {', '.join(misses)}.")
    except CommandError as error:
        print(f"bench: {error}", file=sys.stderr)
        return error.status
    return 0


if __name__ == "__main__":
    sys.exit(main())
