"""The figures of docs/performance.md, in parts that can be run alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bullcow.saves.record import SLOTS
from bullcow_dev import tour
from bullcow_dev.emulator import walks
from bullcow_dev.emulator.badge import Badge
from bullcow_dev.emulator.replay import Played, Run
from bullcow_dev.measure.recording import KEY, PAGE, SAVE, SCENE, Walks, record
from bullcow_host import bundle
from bullcow_host.bundle import layout

_COACHED: Walks = (tour.coach.solo, tour.coach.puzzles, tour.coach.largest, tour.ladder.ladder)
# States of the tour that take long work to reach.
_LONG_WORK = {
    "wrong mark": "A wrong mark pointed out, in Classic 0-9",
    "five places": "A hint on the ladder's last puzzle",
    "hint on old rows": "A hint on 29 rows of five places",
    "long review": "A review of 30 rows of five places",
}
_LAYOUTS = range(0, 12_000, 1604)  # Bytes taken. Each leaves other scraps of memory.
_EXHAUST = b"""
import gc, sys, time
sys.path.insert(0, "bullcow/lib")
import bullcow
from bullcow.device.heap import claim
claim()
time.sleep(0.001)
chain = None
for size in (2000, 100, 0):
    try:
        while True:
            chain = chain, bytes(size)
    except MemoryError:
        pass
chain = None
while True:
    gc.collect()
    time.sleep(0.02)
"""


class Figure(NamedTuple):
    what: str
    measured: float
    unit: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        shown = round(self.measured)
        return (self.most is not None and shown > self.most) or shown < (self.least or 0)


def play(build: Path, chosen: Walks, taken_kb: int = 0, **options: bool) -> Run:
    return Run(build, record("pybadge", chosen, True), taken_kb, **options)


def _reaching(run: Run, state: str) -> float:
    """The longest that a key's work took, among the keys from the state before to this one."""
    worst = 0.0
    for step, response, *_ in run.played:
        worst = max(worst, response.last)
        if step.state == state:
            return worst
        worst *= not step.state
    return 0


def _times(run: Run, kind: str, what: str, *limits: float | None) -> Iterator[Figure]:
    def wait(played: Played) -> float:
        return played.response.first - played.response.saving * (kind == SCENE)

    if keys := [played for played in run.played if played.step.kind == kind and wait(played)]:
        worst = max(keys, key=wait)
        yield Figure(f"{what}: median of {len(keys)}", median(map(wait, keys)), "ms", limits[0])
        yield Figure(f"{what}: worst, in `{worst.step.scene}`", wait(worst), "ms", limits[1])


def responses(run: Run) -> Iterator[Figure]:
    yield from _times(run, KEY, "A plain key", 36, 50)
    yield from _times(run, SAVE, "A key that saves", None, None)
    yield from _times(run, PAGE, "A key that scrolls or turns a page", None, None)
    yield from _times(run, SCENE, "A change of scene, less any save", 150, 250)


def room(run: Run, least_kb: int | None = None) -> Iterator[Figure]:
    free, scene = run.least_free
    yield Figure(f"Least free heap between keys, in `{scene}`", free // 1024, "KB", least=least_kb)
    yield Figure("Allocations that failed and were tried again", run.failed_allocations)
    yield Figure("Heap areas added or freed after start-up", run.area_changes, most=0)


def game(build: Path) -> Iterator[Figure]:
    """Start-up, and one game of Classic"""
    run = play(build, (walks.classic,))
    yield Figure("`code.py` until keys are read, at the menu", run.starts[0], "ms", 650)
    yield Figure("The same, into a saved game", run.starts[1], "ms")
    yield Figure("A hint on 3 rows", _reaching(run, "hint"), "ms", 500)
    review = next(played for played in run.played if played.step.state == "review")
    yield Figure("A review of 7 rows, all graded", review.response.last, "ms", 1500)
    as_source = play(build, (), source=True)
    yield Figure("Installed as source, until keys are read", as_source.starts[0], "ms")


def claim(build: Path) -> Iterator[Figure]:
    """A program that claims the heap and then exhausts it"""
    install = bundle.compiled(bundle.files() | {layout.LAUNCHER: _EXHAUST})
    install[layout.SAVES] = bytes(layout.SAVES_SIZE)
    changes = 0
    for taken in _LAYOUTS:
        badge = Badge(build, install, taken)
        badge.power(b"")
        badge.settle()
        changes += badge.chip.word("area_changes").value
    yield Figure(f"Heap areas added or freed, in {len(_LAYOUTS)} sizes of memory", changes, most=0)


def whole(build: Path) -> Iterator[Figure]:
    """The tour, with the whole heap"""
    run = play(build, tour.WALKS)
    yield from responses(run)
    yield from (Figure(what, _reaching(run, state), "ms") for state, what in _LONG_WORK.items())
    yield Figure("The whole heap", sum(run.badge.chip.areas()) // 1024, "KB")
    yield from room(run, 38)


def tight(build: Path) -> Iterator[Figure]:
    """The tour, with 16 KB taken"""
    run = play(build, tour.WALKS, 16)
    yield from (Figure(what, _reaching(run, state), "ms") for state, what in _LONG_WORK.items())
    yield from room(run)
    erases = run.badge.erases()
    yield Figure("Flash sectors that saves erased", len(erases), most=SLOTS, least=SLOTS)
    # One more for the round that is under way, and one for the mark that a new slot gets once.
    yield Figure("Erases of the most worn", max(erases), most=min(erases) + 2)


def small(build: Path) -> Iterator[Figure]:
    """The tour, with 24 KB taken"""
    # Once the coach has given in, the keys go astray, so each of its walks has a run.
    rest = tour.WALKS[tour.WALKS.index(_COACHED[-1]) + 1 :]
    runs = [play(build, part, 24, lenient=True) for part in (rest, *zip(_COACHED))]
    yield Figure(
        "Whether the walks from Mind reader on ran short of heap", bool(runs[0].gave_in), most=0
    )
    short = sum(bool(run.gave_in) for run in runs[1:3])
    yield Figure("Of the coach's 2 walks with four places, those that ran short", short, most=0)
    short = sum(bool(run.gave_in) for run in runs[3:])
    yield Figure("Of its 2 with five places, those that ran short", short)
    yield Figure("Heap areas added or freed", sum(run.area_changes for run in runs), most=0)


PARTS: dict[str, Callable[[Path], Iterator[Figure]]] = {
    part.__name__: part for part in (game, claim, whole, tight, small)
}
