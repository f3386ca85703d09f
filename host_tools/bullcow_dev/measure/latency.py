"""Counts the instructions of every turn of the tour, on the VM with its heap capped."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bullcow_dev.measure import counter, heap
from bullcow_dev.measure.recording import SCENE, record, replay
from bullcow_host import bundle
from bullcow_host.bundle.strip import strip

_SHIM_KB = 4  # For `hollow_display`, and the stand-ins' code that it strands in the heap.
SLICE = "slice"  # Any turn that takes no key and changes no scene.


class Turn(NamedTuple):
    instructions: int
    kind: str
    scene: str  # Where the last key led.


class Latency(NamedTuple):
    title: int  # From power-on to the first picture.
    menu: int
    turns: list[Turn]

    def worst(self, *kinds: str) -> Turn:
        return max(turn for turn in self.turns if turn.kind in kinds)


def measure(vm: Path, heap_kb: int = heap.LIMIT_KB + _SHIM_KB) -> Latency:
    """The VM's screen is hollow and cannot be read, so it replays a recording."""
    recording = record()
    shim = strip(Path(__file__).with_name("hollow_display.py").read_text(encoding="utf-8"))
    files = {"hollow.py": shim, "code.py": b"import hollow\n" + bundle.files()["code.py"]}
    with counter.Recording(vm) as counts:
        with heap.capped(vm, heap_kb, wrapper=counts.wrapper, files=files) as handheld:
            spans = replay(handheld, recording)
        assert handheld.circuit.drive.saves == recording.saves, "the two games differ"
        work = handheld.firmware_work(counts.spans())
    start, title = [n for n, (request, _) in enumerate(work) if request.name == "refresh"][:2]
    totals: Counter[int] = Counter()
    for request, instructions in work[start + 1 :]:
        totals[request.turn] += instructions
    turns = []
    for step, (first, *rest) in zip(recording.steps, spans, strict=True):
        turns.append(Turn(totals[first], step.kind, step.scene))
        # A job that changes the scene does so in its dearest turn.
        for rank, count in enumerate(sorted((totals[turn] for turn in rest), reverse=True)):
            turns.append(Turn(count, SCENE if rank < step.later_scenes else SLICE, step.scene))
    return Latency(sum(count for _, count in work[start + 1 : title + 1]), totals[0], turns)
