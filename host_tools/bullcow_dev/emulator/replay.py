"""Plays a recording of the simulator on the emulator, and holds it to the same pixels and saves."""

from __future__ import annotations

import io
import zlib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bullcow.saves.survey import Survey
from bullcow_dev import tour
from bullcow_dev.emulator.badge import Badge, Response
from bullcow_dev.emulator.chip import BoardError
from bullcow_dev.measure.recording import Recording, Step
from bullcow_host import bundle
from bullcow_host.bundle import layout

_DIFFERENCE = Path("build/emulator-difference.png")
_DOZE_MS = 80_000  # After work that lasts longer, the screen may have dimmed.


class Played(NamedTuple):
    step: Step
    response: Response
    profile: Counter[str]  # Microseconds by kind of work, in a profile.
    free: int  # Bytes of heap afterwards, in a profile.


class Run:
    """If `lenient`, the heap may run short and the keys go astray, but nothing may crash."""

    def __init__(
        self,
        build: Path,
        recording: Recording,
        taken_kb: int = 0,
        *,
        lenient: bool = False,
        source: bool = False,
        profile: bool = False,
    ) -> None:
        install = bundle.files() if source else bundle.compiled(bundle.files())
        self.badge = Badge(build, install | {layout.SAVES: tour.veteran_saves()}, taken_kb * 1024)
        self.played: list[Played] = []
        self.starts: list[float] = []  # From code.py until keys are read, at each power-on.
        self.gave_in = ""  # Where the heap first ran short.
        self.failed_allocations = 0  # After start-up, which claims the heap until it fails.
        self._entropy = iter(recording.entropy)
        self._lenient = lenient
        self._profile = profile
        chip = self.badge.chip
        if profile:
            chip.start_profile()
        self._do(Step("power", ()))
        self.least_free = chip.free_heap(), "home"  # In bytes, and in which scene.
        for step in recording.steps:
            try:
                self._do(step)
            except BoardError as error:
                raise BoardError(f"at {self._place(step)}, {error}") from None
            if not self.gave_in:
                self._compare(step)
            # Garbage only lowers the figure, so a collection is rarely needed.
            if chip.free_heap(collect=False) < self.least_free[0]:
                self.least_free = min(self.least_free, (chip.free_heap(), step.scene))
        if not self.gave_in:
            self._compare_saves(recording.saves)

    @property
    def area_changes(self) -> int:
        return self.badge.chip.word("area_changes").value

    def _do(self, step: Step) -> None:
        badge, failed = self.badge, self.badge.chip.word("failed_allocations")
        dozing = bool(self.played) and self.played[-1].response.last > _DOZE_MS
        if step.action == "power":
            self.starts.append(badge.power(next(self._entropy)))
        failed.value = 0
        if step.action != "power":
            getattr(badge, step.action)(*step.arguments)
        response = badge.settle()
        if dozing and step.sent and not response.sent:  # That key only woke the screen.
            getattr(badge, step.action)(*step.arguments)
            response = badge.settle()
        self.failed_allocations += failed.value
        spent = badge.chip.take_profile()
        free = badge.chip.free_heap() if self._profile else 0
        self.played.append(Played(step, response, spent, free))

    def _compare(self, step: Step) -> None:
        shown, expected = self.badge.frame(), zlib.decompress(step.picture)
        if shown.tobytes() == expected:
            return
        place = self._place(step)
        if self._lenient and self.failed_allocations:
            self.gave_in = place
            return
        both = Image.new("RGB", (2 * shown.width, shown.height))
        both.paste(Image.frombytes("RGB", shown.size, expected))
        both.paste(shown, (shown.width, 0))
        _DIFFERENCE.parent.mkdir(exist_ok=True)
        both.save(_DIFFERENCE)
        raise BoardError(
            f"the screen differs at {place}. {_DIFFERENCE} has the simulator's on the left.\n"
            + self.badge.chip.console[-500:]
        )

    def _compare_saves(self, expected: bytes | None) -> None:
        file = self.badge.saves()
        same = _newest(file) == _newest(expected) if self._lenient else file == expected
        if not same:
            raise BoardError("the saves differ from the simulator's.")

    def _place(self, step: Step) -> str:
        states = [played.step.state for played in self.played if played.step.state]
        return f"{step.action} {step.arguments} in {step.scene}, after {(states or ['home'])[-1]!r}"


def _newest(file: bytes | None) -> tuple[int, bytes]:
    """Its format and payload. A save that a short heap makes it try again skips a slot."""
    return Survey(io.BytesIO(file or b""), None).saves[0]
