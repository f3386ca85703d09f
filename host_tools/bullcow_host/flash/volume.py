"""A mounted drive. Every change is one step, which reaches the board before the next begins."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

_SIDECAR_BYTES = 4096
_BLOCK = 512


class Step(NamedTuple):
    # "create" is for folders. "update" writes only the blocks of a file that differ.
    action: Literal["create", "write", "extend", "update", "move", "remove"]
    path: str
    content: bytes = b""
    source: str = ""  # What moves to `path`, in place of any file there.

    def __str__(self) -> str:
        source = f"{self.source} to " if self.source else ""
        return f"{self.action} {source}{self.path}"


class Space(NamedTuple):
    cluster: int  # In bytes. Files and folders take whole clusters.
    free: int  # In clusters.


class Volume:
    """Paths are POSIX paths from the root."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def is_folder(self, path: str) -> bool:
        return (self.root / path).is_dir() and not (self.root / path).is_symlink()

    def read(self, path: str) -> bytes | None:
        return (self.root / path).read_bytes() if (self.root / path).is_file() else None

    def size(self, path: str) -> int:
        return (self.root / path).stat().st_size if (self.root / path).is_file() else 0

    def names(self, folder: str = "") -> list[str]:
        return (
            sorted(os.listdir(self.root / folder)) if not folder or self.is_folder(folder) else []
        )

    def walk(self, folder: str) -> Iterator[str]:
        """Everything under `folder`, with each folder after its contents."""
        for name in self.names(folder):
            yield from self.walk(f"{folder}/{name}")
            yield f"{folder}/{name}"

    def writable(self) -> bool:
        if sys.platform == "win32":
            flags = ctypes.c_ulong()
            ctypes.windll.kernel32.GetVolumeInformationW(
                self.root.resolve().anchor, None, 0, None, None, ctypes.byref(flags), None, 0
            )
            return not flags.value & 0x80000  # FILE_READ_ONLY_VOLUME
        return os.access(self.root, os.W_OK) and bool(self.root.stat().st_mode & 0o222)

    def space(self) -> Space:
        if sys.platform == "win32":
            sectors, sector, free, total = (ctypes.c_ulong() for _ in range(4))
            results = map(ctypes.byref, (sectors, sector, free, total))
            if not ctypes.windll.kernel32.GetDiskFreeSpaceW(self.root.resolve().anchor, *results):
                raise ctypes.WinError()
            return Space(sectors.value * sector.value, free.value)
        status = os.statvfs(self.root)
        return Space(status.f_frsize, status.f_bavail)

    def clusters_needed(self, steps: list[Step], cluster: int) -> int:
        """The most clusters that `steps` hold at any one time, beyond those in use now."""
        sizes: dict[str, int] = {}
        entries: dict[str, int] = {}  # Bytes of new directory entries, by folder.
        used = peak = 0
        sidecar = -(-_SIDECAR_BYTES // cluster) if sys.platform == "darwin" else 0

        def resize(path: str, size: int) -> int:
            before = sizes.get(path, self.size(path))
            sizes[path] = size
            return -(-size // cluster) - -(-before // cluster)

        for action, path, content, source in steps:
            folder, _, name = path.rpartition("/")
            renamed = action == "move" and source.rpartition("/")[0] == folder  # It frees an entry.
            if folder and not (renamed or self.exists(path)):  # The root's have a fixed place.
                # A name takes one 32-byte entry, and one more for every 13 characters.
                before = entries.get(folder, 0)
                entries[folder] = before + 32 * (1 + -(-len(name) // 13))
                used += -(-entries[folder] // cluster) - -(-before // cluster)
            if action == "create":
                entries[path] = 64  # "." and "..".
                used += 1
            elif action == "move":
                used += resize(path, sizes.get(source, self.size(source))) + resize(source, 0)
            else:
                used += resize(path, len(content) + (self.size(path) if action == "extend" else 0))
            peak = max(peak, used + (sidecar if action in ("create", "write") else 0))
        return peak

    def apply(self, step: Step) -> None:
        path = self.root / step.path
        if step.action == "create":
            path.mkdir(exist_ok=True)
            _remove_sidecar(path)
        elif step.action == "move":
            os.replace(self.root / step.source, path)
            _sync_folder((self.root / step.source).parent)
        elif step.action != "remove":
            _write(path, step.content, step.action)
            _remove_sidecar(path)
        elif self.is_folder(step.path):
            path.rmdir()
        else:
            path.unlink(missing_ok=True)  # macOS removes a "._" file along with its owner.
        _sync_folder(path.parent)


def _write(path: Path, content: bytes, action: str) -> None:
    with path.open({"write": "wb", "extend": "ab", "update": "r+b"}[action]) as file:
        if action == "update":
            old = file.read()
            for start in range(0, len(content), _BLOCK):
                if (block := content[start : start + _BLOCK]) != old[start : start + _BLOCK]:
                    file.seek(start)
                    file.write(block)
        else:
            file.write(content)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "linux":  # So that the read-back comes from the board.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    stored = path.read_bytes()
    if (stored[-len(content) :] if action == "extend" else stored) != content:
        raise OSError("it reads back differently")


def _remove_sidecar(path: Path) -> None:
    """macOS gives each new file a "._" file of attributes: enough to fill a PicoPad."""
    with suppress(OSError):
        path.with_name(f"._{path.name}").unlink()


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
