"""Walks played once on CPython, where all can be seen, to be replayed on a VM or the emulator."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bullcow_dev import tour
from bullcow_dev.hasty import HastyHandheld
from bullcow_dev.tour.steps import Walk
from bullcow_host.describe import Description
from bullcow_host.simulator.run.controls import Controls, Stop
from bullcow_host.simulator.script.player import Player

# What the turn of the loop that takes a key does. A PAGE scrolls, or turns a page.
KEY, SAVE, PAGE, SCENE = "key", "save", "page", "scene"
_COUNTER = re.compile(r"\d+/\d+$")


Walks = tuple[Callable[[Player], Walk], ...]


class Step(NamedTuple):
    """Something done to the handheld, and what came of it until the game was idle again."""

    action: str  # The method of `Controls`: "hold", "type", "advance" or "power".
    arguments: tuple[str | int, ...]
    kind: str = ""  # Only keys have one.
    scene: str = ""
    sent: int = 0  # Bytes to the display, in the first turn.
    later_scenes: int = 0  # Changes of scene in the turns that follow.
    picture: bytes = b""  # The screen at the end, as compressed RGB, if pictures were asked for.
    state: str = ""  # What the walk calls that screen, if anything.


class Recording(NamedTuple):
    steps: list[Step]
    entropy: list[bytes]  # What `os.urandom` gave after each power-on.
    saves: bytes | None  # The save file at the end.


def _turns_a_page(before: Description, after: Description) -> bool:
    """Whether a list or the rows scrolled, or the header or the coach is on another page."""
    old, new = (
        (side.title, _COUNTER.findall(side.status), side.speech) for side in (before, after)
    )
    lists = (before.labels, after.labels), (before.guesses, after.guesses)
    return old != new or any(len(was) > 1 and was[:1] != now[:1] for was, now in lists)


class _Observed(HastyHandheld):
    def __init__(self, board_id: str, pictures: bool) -> None:
        self.steps: list[Step] = []
        self.entropy: list[bytes] = []
        self._pictures = pictures
        self._counted = 1  # The scenes that a step has accounted for.
        super().__init__(board_id, tour.SEED, saves=tour.veteran_saves())

    def _urandom(self, buffer: bytearray) -> None:
        self.circuit.on_urandom(buffer)
        self.entropy[-1] += buffer

    def _start(self) -> int | Stop:
        self.entropy.append(b"")
        self.circuit.requests["urandom"] = self._urandom
        return super()._start()

    def hold(self, key: str, milliseconds: int) -> None:
        end = self.now + milliseconds
        self.down(key)
        step = self._first_turn("hold", key, milliseconds)
        super().advance(end - self.now)
        self.up(key)
        self._finish(step)

    def type(self, text: str) -> None:
        for character in text:
            self.send(character)
            self._finish(self._first_turn("type", character))

    def advance(self, milliseconds: int) -> None:
        super().advance(milliseconds)
        self._finish(Step("advance", (milliseconds,)))

    def power(self) -> None:
        super().power()
        self._finish(Step("power", ()))

    def _first_turn(self, action: str, *arguments: str | int) -> Step:
        flash, before = self.circuit.drive.flash, self.describe()
        scenes, writes, refreshes = len(self.circuit.panel.scenes), flash.writes, self.refreshes
        self.step()
        kind = PAGE if _turns_a_page(before, self.describe()) else KEY
        kind = (
            SCENE
            if len(self.circuit.panel.scenes) > scenes
            else SAVE
            if flash.writes > writes
            else kind
        )
        sent = self.circuit.panel.sent if self.refreshes > refreshes else 0
        self._counted = len(self.circuit.panel.scenes)
        return Step(action, arguments, kind, self.circuit.panel.scenes[-1].rpartition(".")[2], sent)

    def _finish(self, step: Step) -> None:
        self.settle()
        picture = zlib.compress(self.frame().tobytes(), 1) if self._pictures else b""
        later, self._counted = (
            len(self.circuit.panel.scenes) - self._counted,
            len(self.circuit.panel.scenes),
        )
        self.steps.append(step._replace(later_scenes=later, picture=picture))


@cache
def record(
    board_id: str = "pybadge", walks: Walks = tour.WALKS, pictures: bool = False
) -> Recording:
    with _Observed(board_id, pictures) as twin:
        for walk in walks:
            for state in walk(Player(twin)):
                twin.steps[-1:] = [step._replace(state=state) for step in twin.steps[-1:]]
        return Recording(twin.steps, twin.entropy, twin.circuit.drive.saves)


def replay(handheld: Controls, recording: Recording) -> list[range]:
    """Do the same without reading the screen. Returns the turns that each step took."""
    turns = []
    for step in recording.steps:
        first = handheld.turns + 1
        getattr(handheld, step.action)(*step.arguments)
        if step.action == "advance":
            handheld.settle()
        turns.append(range(first, handheld.turns + 1))
    return turns


def dearest_key(board_id: str) -> Step:
    """Of the keys that do not save, scroll or change the page, the one that sends most."""
    keys = (step for step in record(board_id).steps if step.kind == KEY)
    return max(keys, key=lambda step: step.sent)
