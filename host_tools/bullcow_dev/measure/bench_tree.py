"""Runs a script on a VM, against the firmware as it is installed."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from bullcow_dev.measure import counter
from bullcow_host import bundle
from bullcow_host.simulator.run.vm import loadable, write_tree


def run(
    vm: str | Path, script: str, heap_kb: int, arguments: Sequence[str], stdin: str = ""
) -> counter.Counted:
    """Count the spans of `script`, a file of this folder."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = loadable(vm, bundle.compiled(bundle.files(), plain=True))
        write_tree(folder, {path: files[path] for path in files if path.startswith("bullcow/")})
        (folder / "__future__.py").write_text("annotations = None\n")  # MicroPython has none.
        source = Path(__file__).with_name(script).read_text(encoding="utf-8")
        (folder / script).write_text(bundle.script(source), encoding="utf-8")
        # Relative paths, so that the counts do not depend on the folder's name.
        command = ["-X", f"heapsize={heap_kb}k", script, *arguments]
        return counter.count(vm, command, folder, {**os.environ, "MICROPYPATH": "."}, stdin)
