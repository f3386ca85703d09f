"""An emulated PyBadge with the game on its drive, worked by its keys."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bullcow.saves.record import BLOCK
from bullcow_boards import pybadge
from bullcow_dev.emulator.chip import FLASH_SIZE, SECTOR, BoardError, Chip
from bullcow_host.bundle import layout
from bullcow_host.simulator.run.controls import IDLE_MS
from bullcow_host.simulator.run.vm import write_tree

_VOLUME_SIZE = FLASH_SIZE - SECTOR  # CircuitPython keeps the last sector as a spare.
_PYTHON_STACK = 2048  # Its usual size. A larger one takes room from the heap.
_CLUSTER = 1024
_SAVES_AT = 5 * BLOCK  # Into a sector. From here, even the longest save lies in one.
_MARK = b"The drive is free after this cluster."
_FORMAT_MS = 8000
_TAP_MS = 45  # Longer than the 20 ms between two scans of the keys.
_SCAN_MS = 25
_PATIENCE_MS = 600_000


class Response(NamedTuple):
    """Milliseconds from a key, or from the start of code.py. All are 0 if nothing was drawn."""

    first: float  # To the last pixel of the first redraw.
    saving: float  # The part of that spent erasing and writing.
    last: float  # To the end of all its work, shown or not.
    sent: int  # Bytes, in the first redraw.


class Badge:
    """`drive` holds its files by path, saves among them. `taken` is bytes of heap to take away."""

    def __init__(self, build: Path, drive: dict[str, bytes], taken: int = 0) -> None:
        self.chip = chip = Chip(build)
        chip.power_on()
        chip.run(_FORMAT_MS)  # CircuitPython formats its blank flash.
        settings = b"CIRCUITPY_PYSTACK_SIZE=%d\n" % (_PYTHON_STACK + taken)
        with self._volume() as folder:
            write_tree(folder / "drive", drive | {"settings.toml": settings})
            _place_saves(folder)
            _mcopy(folder, *sorted((folder / "drive").iterdir()), "::/")
        self._erases = chip.array("erases", 4 * FLASH_SIZE // SECTOR).cast("I")
        self._erased_before: list[int] = []
        self._began = 0.0

    @contextmanager
    def _volume(self) -> Iterator[Path]:
        """A folder that holds the drive's image. Changes to that go into the flash."""
        with tempfile.TemporaryDirectory(prefix="bullcow-badge-") as name:
            image = Path(name, "image")
            image.write_bytes(self.chip.flash[:_VOLUME_SIZE])
            yield Path(name)
            self.chip.flash[:_VOLUME_SIZE] = image.read_bytes()

    def power(self, entropy: bytes) -> float:
        """Cut the power and start again. Returns the time from code.py until keys are read."""
        chip = self.chip
        chip.power_on()
        while "code.py output" not in chip.console:
            chip.run(1)
            if chip.time() > _FORMAT_MS:
                raise BoardError(f"code.py did not start:\n{chip.console}")
        self._erased_before = self._erased_before or list(self._erases)  # It writes boot_out.txt.
        chip.array("entropy", 256)[: len(entropy)] = entropy
        chip.array("entropy_used", 1)[0] = 0
        chip.take_profile()
        self._begin()
        self._run_to_sleep(0)  # The first turn of the loop, which reads the keys, has ended.
        took = chip.time() - self._began
        chip.watch_areas()
        return took

    def hold(self, key: str, milliseconds: int = 0) -> None:
        self._begin()
        self.chip.word("keys").value = 1 << pybadge.KEYS.index(key)
        self.chip.run(max(milliseconds, _TAP_MS))
        self.chip.word("keys").value = 0
        self.chip.run(_SCAN_MS)

    def type(self, character: str) -> None:
        self._begin()
        self.chip.word("typed").value = ord(character)

    def advance(self, milliseconds: int) -> None:
        self._begin()
        self.chip.run(milliseconds)

    def settle(self) -> Response:
        """Run until the game is idle, and say how it answered what was last done to it."""
        chip = self.chip
        for _ in range(2):  # The first idle turn may be from before the key was read.
            self._run_to_sleep(IDLE_MS)
        if not chip.time("drawn_at"):
            return Response(0, 0, 0, 0)
        first, last = (chip.time(name) - self._began for name in ("drawn_at", "busy_until"))
        last = max(first, last)
        return Response(first, chip.time("drawn_flash_time"), last, chip.long("drawn_bytes").value)

    def _begin(self) -> None:
        self._began = self.chip.time()
        for name in ("drawn_at", "display_bytes", "flash_time"):
            self.chip.long(name).value = 0

    def _run_to_sleep(self, milliseconds: int) -> None:
        if not self.chip.run(_PATIENCE_MS, milliseconds):
            raise BoardError(f"the game is still busy after {_PATIENCE_MS // 1000} s.")

    def frame(self) -> Image.Image:
        memory = bytes(self.chip.array("frame", 2 * 256 * pybadge.HEIGHT))
        size = pybadge.WIDTH, pybadge.HEIGHT
        return Image.frombytes("RGB", size, memory, "raw", "BGR;16", 2 * 256)

    def saves(self) -> bytes:
        with self._volume() as folder:
            _mcopy(folder, f"::/{layout.SAVES}", "saves")
            return (folder / "saves").read_bytes()

    def erases(self) -> list[int]:
        """How often each sector that the game has written was erased."""
        pairs = zip(self._erased_before, self._erases, strict=True)
        return [now - before for before, now in pairs if now > before]


def _place_saves(folder: Path) -> None:
    """Move the save file into the image first, or the game's size would decide its wear."""
    saves = (folder / "drive" / layout.SAVES).rename(folder / "saves.bin")
    _mcopy(folder, folder / "drive" / layout.DATA, "::/")
    (folder / "mark").write_bytes(_MARK)
    _mcopy(folder, "mark", "::/")
    free = (folder / "image").read_bytes().index(_MARK) + _CLUSTER
    (folder / "padding").write_bytes(bytes((_SAVES_AT - free) % SECTOR))
    _mcopy(folder, "padding", "::/")
    _mcopy(folder, saves, f"::/{layout.SAVES}")


def _mcopy(folder: Path, *paths: Path | str) -> None:
    lenient = os.environ | {"MTOOLS_SKIP_CHECK": "1"}  # CircuitPython's geometry is no floppy's.
    subprocess.run(["mcopy", "-so", "-i", "image", *paths], cwd=folder, env=lenient, check=True)
