"""Holds the installed firmware to the budgets of docs/performance.md: `make budgets`."""

from __future__ import annotations

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from bullcow_dev.measure import bench, bench_moves, heap, latency, recording
from bullcow_host import boards
from bullcow_host.errors import CommandError
from bullcow_host.simulator.run.vm import require

_MILLION = 1e6
KEY_BYTES = 15 * 1024  # On the PyBadge. Other screens get the same share of their pixels.
_SCREENS = ("pybadge", "pimoroni_picosystem", "pajenicko_picopad")


class Row(NamedTuple):
    what: str
    measured: float
    budget: float
    unit: str


def _latency_rows(vm: Path) -> list[Row]:
    counted = latency.measure(vm)
    rows = []
    for what, kinds, budget in (
        ("A key press", (recording.KEY,), 2.9),
        (
            "A save, a page, or a slice of a job",
            (recording.SAVE, recording.PAGE, latency.SLICE),
            15.5,
        ),
        ("Changing scene", (recording.SCENE,), 17.5),
    ):
        turn = counted.worst(*kinds)
        rows.append(
            Row(f"{what} (in {turn.scene})", turn.instructions / _MILLION, budget, "million")
        )
    title = f"Power-on to the menu (title at {counted.title / _MILLION:.1f})"
    return [*rows, Row(title, counted.menu / _MILLION, 45, "million")]


def _heap_rows(vm: Path) -> list[Row]:
    return [Row("Smallest heap that plays the tour", heap.smallest(vm), heap.LIMIT_KB, "KB")]


def _leak_rows(vm: Path) -> list[Row]:
    return [Row("Heap kept after 200 games", heap.kept(vm), 1023, "bytes")]


def _core_rows(vm: Path) -> list[Row]:
    move, limit = bench_moves.worst(vm).move, bench_moves.LIMITS.move
    return [
        Row("Candidate set, Classic 0-9", bench.candidate_heap(vm), bench.HEAP_LIMIT, "bytes"),
        Row("A move by live search", move / _MILLION, limit / _MILLION, "million"),
    ]


def _drawing_rows(_: Path) -> list[Row]:
    rows = []
    for board_id in _SCREENS:
        board, turn = boards.find(board_id), recording.dearest_key(board_id)
        budget = KEY_BYTES * board.WIDTH * board.HEIGHT // (160 * 128)
        what = f"Sent for a key, {board.WIDTH}x{board.HEIGHT} (in {turn.scene})"
        rows.append(Row(what, turn.sent, budget, "bytes"))
    return rows


# They run side by side, so the slowest come first.
_PARTS: tuple[Callable[[Path], list[Row]], ...] = (
    _heap_rows,
    _leak_rows,
    _latency_rows,
    _drawing_rows,
    _core_rows,
)


def report(rows: list[Row]) -> int:
    """Print the table, and return the exit status."""
    print(f"{'':<54}{'Measured':>9}{'Budget':>8}")
    for what, measured, budget, unit in rows:
        verdict = "  MISSED" * (measured > budget)
        print(f"{what:<54}{round(measured, 2):>9g}{budget:>8g} {unit}{verdict}")
    return int(any(row.measured > row.budget for row in rows))


def main() -> int:
    try:
        vm = require()
        print(f"Counting on {vm.name}. This takes about three minutes.", flush=True)
        with ProcessPoolExecutor() as pool:
            parts = [pool.submit(part, vm) for part in _PARTS]
            return report([row for part in parts for row in part.result()])
    except CommandError as error:
        print(f"budgets: {error}", file=sys.stderr)
        return error.status


if __name__ == "__main__":
    sys.exit(main())
