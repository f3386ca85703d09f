"""Prints the figures as Markdown, and fails on a missed target. Or looks closely at some walks."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from bullcow_dev import tour
from bullcow_dev.emulator import chip, figures, walks
from bullcow_dev.emulator.figures import PARTS, Figure
from bullcow_dev.emulator.replay import Run
from bullcow_host import bundle
from bullcow_host.errors import CommandError

_WALKS = {walk.__name__: walk for walk in (*tour.WALKS, walks.classic)}


def report(title: str, rows: Iterable[Figure]) -> bool:
    """Print a table, row by row. Returns whether any target was missed."""
    print(f"| {title} | Measured | Target |\n|---|---:|---:|", flush=True)
    missed = False
    try:
        for row in rows:
            target = row.least if row.most is None else row.most
            wanted = "" if target is None else f"{target:,.0f} {row.unit}".strip()
            measured = f"{row.measured:,.0f} {row.unit}".strip()
            print(f"| {row.what} | {measured} | {wanted}{', MISSED' * row.missed} |", flush=True)
            missed |= row.missed
    except chip.BoardError as error:
        print("| Played to its end | No | Yes, MISSED |", flush=True)
        print(f"emulate: {bundle.restored(str(error))}", file=sys.stderr)
        missed = True
    print()
    return missed


def _profile(run: Run) -> None:
    def spent(profile: Counter[str]) -> str:
        return ", ".join(f"{kind} {time / 1000:.0f}" for kind, time in profile.most_common(7))

    print("Milliseconds to the first redraw and to the end, bytes sent, free heap, and the work:")
    for step, response, profile, free in run.played:
        action = " ".join(str(value) for value in step.arguments if value) or step.action
        times = f"{response.first:5.0f}{response.last:6.0f}{response.sent:7}{free:7}"
        print(f"{action:7}{step.kind:6}{step.scene:12}{times}  {spent(profile)}  {step.state}")
    print()


def _arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bullcow_dev.emulator", description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with firmware.bin and firmware.elf")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--part", nargs="+", choices=PARTS, help="only these tables")
    what.add_argument("--walk", nargs="*", choices=_WALKS, help="only these walks, or only a start")
    parser.add_argument("--taken", type=int, default=0, metavar="KB", help="heap to take away")
    parser.add_argument("--source", action="store_true", help="install source, not bytecode")
    parser.add_argument("--profile", action="store_true", help="say where each key's time goes")
    options = parser.parse_args(arguments)
    if options.walk is None and (options.taken or options.source or options.profile):
        parser.error("--taken, --source and --profile need --walk")
    if not 0 <= options.taken <= 100:
        parser.error("--taken is from 0 to 100")
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    options = _arguments(arguments)
    try:
        chip.check(options.build)
        if options.walk is None:
            parts = [PARTS[name] for name in options.part or PARTS]
            return max(report(str(part.__doc__), part(options.build)) for part in parts)
        chosen = tuple(_WALKS[name] for name in options.walk)
        flags = {"source": options.source, "profile": options.profile}
        run = figures.play(options.build, chosen, options.taken, **flags)
        if options.profile:
            _profile(run)
        start = Figure("`code.py` until keys are read", run.starts[0], "ms")
        return report("These walks", [start, *figures.responses(run), *figures.room(run)])
    except CommandError as error:
        print(f"emulate: {bundle.restored(str(error))}", file=sys.stderr)
        return error.status


if __name__ == "__main__":
    sys.exit(main())
