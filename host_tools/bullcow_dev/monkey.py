"""Presses and taps at random, with rough handling, and checks that the game stays sound.

    python -m bullcow_dev.monkey --presses 20000 --seed 1 [--vm] [--board ID]

Nothing may raise, every save must open again, the drive must stay intact and be given back to a
computer, and keys must always lead to the main menu. One seed gives one run.
"""

from __future__ import annotations

import argparse
import io
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import cycle, islice
from typing import Any

from bullcow.core.records import recent
from bullcow.core.records.records import fields
from bullcow.core.rng import Rng
from bullcow.saves import record
from bullcow.saves.decode import decode
from bullcow.saves.encode import encode
from bullcow.saves.resume import decode_play
from bullcow.saves.survey import Survey
from bullcow.session import Session
from bullcow_dev.measure import heap
from bullcow_host import boards, bundle
from bullcow_host.errors import CommandError
from bullcow_host.simulator.run.controls import Controls
from bullcow_host.simulator.run.handheld import Files, Handheld
from bullcow_host.simulator.run.vm import VmHandheld, find
from bullcow_host.simulator.script.player import KEYS, Player

_A_DAY = datetime(2027, 1, 1, 12)
_WRAP_MS = 65536  # After power-on, when the ticks first wrap.

# Odds of UP, DOWN, LEFT, RIGHT, A, B, START and SELECT. Even odds would leave every game at once.
_MENU = (10, 25, 5, 5, 25, 4, 1, 2)
_GUESSING = (20, 12, 6, 20, 36, 1, 1, 3)
_ONWARD = (3, 3, 3, 3, 30, 2, 1, 9)
_PASSING = (6, 6, 6, 6, 12, 10, 2, 10)
_ODDS = {
    **dict.fromkeys(("play", "big", "lesson", "reader", "mend", "keeper"), _GUESSING),
    **dict.fromkeys(("result", "card", "handoff", "secret", "watch", "learn", "hint"), _ONWARD),
    **dict.fromkeys(("notes", "review", "records", "name"), _PASSING),
    **dict.fromkeys(("walkthrough", "miss", "why"), _PASSING),
    "solve": _GUESSING,
    "chapter": (10, 1, 10, 10, 20, 2, 1, 1),
    "junior": (1, 1, 8, 12, 30, 2, 1, 1),
    "selftest": (1, 1, 1, 1, 1, 12, 1, 1),
    "settings": (14, 4, 4, 4, 10, 4, 1, 1),
    "pause": (1, 6, 1, 1, 12, 4, 1, 1),
}


class MonkeyError(CommandError):
    """The game did something that it never should."""


def scenes() -> list[str]:
    """The name of every scene."""
    found = (
        re.fullmatch(r"bullcow/scenes/\w+/([a-z]\w+)\.py", path) for path in bundle.files(False)
    )
    return sorted(match[1] for match in found if match)


def switch_on(
    board_id: str, seed: int, vm: bool, heap_kb: int = 0, files: Files | None = None
) -> Controls:
    """The seed also picks the version, the file's alignment and whether there is a date."""
    files = dict(files or {})
    options: dict[str, Any] = {"files": files, "version": 9 + seed % 2, "alignment": seed // 2 % 8}
    options["nvm"] = record.seal(b"", 1, record.FORMAT + 1)  # The only way to the scene `newer`.
    options["clock"] = (lambda: _A_DAY) if seed % 3 else None
    if not vm:
        return Handheld(board_id, seed, **options)
    total = (heap_kb or heap.board_kb(board_id)) + heap.standins_kb(find())
    return VmHandheld(board_id, seed, total, **options)


class Monkey:
    def __init__(self, handheld: Controls, seed: int) -> None:
        self.presses = 0
        self.visits: Counter[str] = Counter()  # By scene.
        self.events: Counter[str] = Counter()
        self.trail: list[str] = []  # The scenes, in order.
        self._handheld = handheld
        self._circuit = handheld.circuit
        self._random = random.Random(seed)
        self._writes = 0
        self._tried: Counter[tuple[str, str]] = Counter()  # Taps, by scene and label.
        self._in_match = self._finished = False  # What the newest save holds.
        self._stunts: dict[Callable[[], None], int] = {
            self._press: 1400,
            self._tap: 600,
            self._hold: 30,
            self._chord: 30,
            self._type: 20,
            self._overflow: 2,
            self._cross_the_wrap: 2,
            self._idle: 2,
            self._cut: 6,
            self._cut_a_save: 5,
            self._move_the_cable: 8,
            self._drain_or_charge: 2,
        }
        self._look()

    def run(self, presses: int) -> None:
        """Make outings from the main menu until `presses` keys have been pressed."""
        stunts, odds = list(self._stunts), list(self._stunts.values())
        try:
            while self.presses < presses:
                end = min(
                    presses,
                    self.presses + self._random.choice((40, 40, 80, 80, 120, 120, 120, 700)),
                )
                # Every other outing stays with a match for longer.
                grace = min(presses - end, self._random.choice((0, 400)))
                while self.presses < end + grace * self._in_match:
                    stunt = self._random.choices(stunts, odds)[0]
                    self.events[stunt.__name__.replace("_", " ").strip()] += 1
                    stunt()
                    self._look()
                self._go_home()
        except CommandError as error:
            trail = " > ".join(self.trail[-8:])
            raise MonkeyError(f"after {self.presses} presses, in {trail}: {error}") from error

    # Stunts.

    def _press(self) -> None:
        scene, player = self.trail[-1], Player(self._handheld)
        if scene == "setup" and self._rounds() > 2 and self._random.random() < 0.6:
            # A short match is one that gets finished.
            fewer = self._rounds() - self._random.choice((1, 1, 2))
            keys = ["DOWN"] * 3 + ["LEFT"] * fewer + ["UP"] * 3
        elif player.read().labels and scene not in _ODDS and self._random.random() < 0.5:
            keys = ["DOWN"] * self._random.randrange(len(player.read().labels) + 4) + ["A"]
        else:
            keys = self._random.choices(KEYS, _ODDS.get(scene, _MENU))
        for key in keys:
            self._strike([key], 0)

    def _tap(self) -> None:
        """On a target, the least tried first, or now and then anywhere. It may be a double tap."""
        handheld, (width, height) = self._handheld, self._circuit.panel.size
        point = self._random.randrange(width), self._random.randrange(height)
        targets = {(self.trail[-1], label): box for label, box, _ in handheld.describe().targets}
        if targets and self._random.random() < 0.9:
            odds = [1 / (1 + self._tried[target]) ** 3 for target in targets]
            (target,) = self._random.choices(list(targets), odds)
            self._tried[target] += 1
            point = Player(handheld).middle(*targets[target])
        for _ in range(self._random.choice((1, 1, 1, 2))):
            self.presses += 1
            handheld.touch(*point)
            handheld.advance(self._random.choice((30, 150, 500)))

    def _rounds(self) -> int:
        shown = re.search(r"Rounds < (\d+) >", Player(self._handheld).text())
        return int(shown[1]) if shown else 0

    def _hold(self) -> None:
        self._strike([self._random.choice(KEYS)], self._random.randrange(300, 1500))

    def _chord(self) -> None:
        keys = self._random.sample(KEYS, self._random.randint(2, 4))
        self._strike(keys, self._random.choice((0, 50, 600)))

    def _type(self) -> None:
        self._handheld.send("".join(self._random.choices("0123456789abmpxz\b", k=4)))
        self.presses += 4
        self._handheld.advance(200)

    def _overflow(self) -> None:
        """More events than the queue holds, before the firmware reads one."""
        wired = self._circuit.board.KEYS
        for key in self._random.choices(wired or KEYS, k=34):
            self._handheld.down(key)
            self._handheld.up(key)
        assert self._circuit.keys.overflowed or not wired
        self._strike([self._random.choice(KEYS)], 0)

    def _cross_the_wrap(self) -> None:
        if self._circuit.inputs()[0] > _WRAP_MS - 500:
            self._handheld.power()
        self._skip(_WRAP_MS - 500 - self._circuit.inputs()[0])
        self._strike([self._random.choice(KEYS)], 1000)

    def _idle(self) -> None:
        self._skip(self._random.choice((5000, 95_000, 310_000)))

    def _skip(self, milliseconds: int) -> None:
        """Let time pass, a second at a turn."""
        for _ in range(milliseconds // 1000):
            self._circuit.supply.now += 1000
            self._handheld.step()
        self._handheld.advance(milliseconds % 1000)

    def _cut(self) -> None:
        self._handheld.power()

    def _cut_a_save(self) -> None:
        """The power will go in the next save, or the one after."""
        self._circuit.supply.cut_after(self._random.randrange(70))

    def _move_the_cable(self) -> None:
        drive = self._circuit.drive
        self._handheld.plug(not drive.connected and self._random.random() < 0.5)
        self._handheld.advance(100)
        self._handheld.step()
        if drive.connected and not drive.host_can_write:
            raise MonkeyError("a computer was plugged in, and cannot write the drive.")

    def _drain_or_charge(self) -> None:
        self._handheld.battery_mv = self._random.choice((3100, 3400, 3800, 4100, 4100, 4100))

    def _strike(self, keys: Sequence[str], milliseconds: int) -> None:
        """Hold keys together, then wait a while: often not long enough for a job to end."""
        handheld = self._handheld
        self.presses += len(keys)
        for key in keys:
            handheld.down(key)
        handheld.step()
        handheld.advance(milliseconds)
        for key in self._random.sample(keys, len(keys)):
            handheld.up(key)
        handheld.step()
        handheld.advance(self._random.choice((0, 0, 0, 30, 30, 150, 900)))

    # Checks.

    def _go_home(self) -> None:
        player = Player(self._handheld)
        self._circuit.supply.cut_after(None)
        self._handheld.settle()
        for key in islice(cycle(("B", "B", "START")), 40):
            self._look()
            text = player.text()
            if self.trail[-1] == "home" and "Solo" in text:
                self.presses += player.presses
                self.events["ways home"] += 1
                return
            if "Leave the match?" in text:
                player.choose("Leave")
            elif self.trail[-1] == "pause" and "Resume" in text:
                player.choose("Quit")
            else:
                player.insist("A" if self.trail[-1] == "newer" else key)
        raise MonkeyError(f"keys do not lead to the main menu from: {' / '.join(player.lines())}")

    def _look(self) -> None:
        circuit = self._circuit
        told = [scene.partition(".")[2] for scene in circuit.panel.scenes[len(self.trail) :]]
        self.trail += told
        self.visits.update(told)
        writes = circuit.drive.flash.writes + (circuit.nvm.writes if circuit.nvm else 0)
        if writes != self._writes:
            self._writes = writes
            self._check_the_save()

    def _check_the_save(self) -> None:
        drive, nvm = self._circuit.drive, self._circuit.nvm
        if not (drive.intact() and drive.saves):
            raise MonkeyError("the drive is damaged.")
        found = Survey(io.BytesIO(drive.saves), nvm and nvm.data).saves
        if not found or found[0][0] != record.FORMAT:
            return
        payload = found[0][1]
        try:
            session = decode(payload, Rng(0))
        except ValueError:
            raise MonkeyError(f"this save does not open: {payload.hex()}") from None
        if encode(session) != payload:
            raise MonkeyError(f"this save opens as another: {payload.hex()}")
        for play in filter(None, (session.aside, session.last)):
            try:
                decode_play(play, Session(Rng(0)))
            except ValueError:
                raise MonkeyError(f"this kept game does not open: {play.hex()}") from None
        if len(list(recent.games(session.records.recent))) != len(fields(session.records.recent)):
            raise MonkeyError(f"one of the last games does not open: {payload.hex()}")
        self.events["saves"] += 1
        self.events["saves with a game aside"] += bool(session.aside)
        finished = bool(session.match and session.match.over())
        if finished and not self._finished:
            self.events["matches finished"] += 1
            if session.mode.has_games:
                self.events["matches played out"] += 1
        self._finished = finished
        self._in_match = bool(session.match) and not finished and session.mode.has_games

    def report(self) -> str:
        missed = [name for name in scenes() if name not in self.visits]
        return "\n".join(
            (
                f"{self.presses} presses, {self.visits['result']} results shown, no fault.",
                "Events: " + ", ".join(f"{name} {n}" for name, n in sorted(self.events.items())),
                "Scenes: " + ", ".join(f"{name} {n}" for name, n in sorted(self.visits.items())),
                "Not reached: " + (", ".join(missed) or "none"),
            )
        )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m bullcow_dev.monkey", description="Press random keys."
    )
    parser.add_argument("--presses", type=int, default=20_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--board", choices=sorted(boards.supported()), default="pybadge")
    parser.add_argument("--vm", action="store_true", help="run on the VM, with a capped heap")
    parser.add_argument(
        "--heap", type=int, default=0, metavar="KB", help="default: a whole board's"
    )
    options = parser.parse_args(arguments)
    if options.presses < 1 or options.heap < 0:
        parser.error("--presses and --heap must be at least 1")
    try:
        with switch_on(options.board, options.seed, options.vm, options.heap) as handheld:
            monkey = Monkey(handheld, options.seed)
            monkey.run(options.presses)
    except CommandError as error:
        print(f"monkey: {error}", file=sys.stderr)
        return error.status
    print(monkey.report())
    return 0


if __name__ == "__main__":
    sys.exit(main())
