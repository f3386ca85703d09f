"""Counts the instructions that a VM runs between markers, with Valgrind's callgrind.

The measured script marks a moment by calling `os.getenv("")`. Callgrind writes out its
counts whenever the C library's `getenv` is entered, so the VM needs no special build.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bullcow_host.errors import CommandError

_OPTIONS = ("--tool=callgrind", "--dump-before=getenv", "--combine-dumps=yes", "--dump-line=no")
_PROBE = "import os\nos.getenv('')\nfor _ in range(50000): pass\nos.getenv('')"


class Counted(NamedTuple):
    spans: list[int]  # Item i is the instructions from marker i to marker i + 1.
    output: str


def available() -> bool:
    return shutil.which("valgrind") is not None


def count(
    vm: str | Path,
    arguments: Sequence[str],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> Counted:
    """Run the VM. The script must end normally, and call `os.getenv` only as a marker."""
    before, after = _unmarked(str(vm))
    parts, output = _run([str(vm), *arguments], cwd, env, stdin)
    return Counted(parts[before : len(parts) - after], output)


@cache
def _unmarked(vm: str) -> tuple[int, int]:
    """The parts before a script's first marker and after its last: a VM calls getenv too."""
    parts, _ = _run([vm, "-c", _PROBE], None, None, "")
    if len(parts) < 3:
        raise CommandError(f"callgrind sees no getenv in {vm}. Use a dynamically linked VM.")
    loop = parts.index(max(parts))
    return loop, len(parts) - loop - 1


def _run(
    command: list[str], cwd: Path | None, env: Mapping[str, str] | None, stdin: str
) -> tuple[list[int], str]:
    valgrind = shutil.which("valgrind")
    if not valgrind:
        raise CommandError("counting instructions needs Valgrind. Install the package 'valgrind'.")
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder, "callgrind.out")
        done = subprocess.run(
            [valgrind, "--quiet", *_OPTIONS, f"--callgrind-out-file={dump}", *command],
            cwd=cwd,
            env=env,
            input=stdin,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            last = (done.stdout + done.stderr).strip().splitlines()[-6:]
            raise CommandError("\n".join([f"{command[0]} failed under callgrind:", *last]))
        totals = re.findall(rb"^totals: (\d+)", dump.read_bytes(), re.MULTILINE)
    return [int(total) for total in totals], done.stdout
