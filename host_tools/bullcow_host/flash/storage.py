"""Reads what a board has stored: through its mounted drive, or as the board itself sees it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping

from bullcow_host.bundle.manifest import Fingerprint, fingerprint
from bullcow_host.flash.console import Console
from bullcow_host.flash.volume import Volume

_BATCH = 16  # Paths in one call, which the board has to compile.
_CHUNK = 512  # Bytes in one answer, which the board has to spell out in its heap.


class DriveStorage:
    def __init__(self, volume: Volume) -> None:
        self._volume = volume

    def size(self, path: str) -> int | None:
        return self._volume.size(path) if self._volume.exists(path) else None

    def read(self, path: str, start: int, count: int) -> bytes:
        return (self._volume.read(path) or b"")[start : start + count]

    def differing(self, expected: Mapping[str, Fingerprint | None]) -> list[str]:
        """The paths that are not as expected. None stands for no file."""
        found = {path: self._volume.read(path) for path in sorted(expected)}
        return [
            path
            for path, data in found.items()
            if (None if data is None else fingerprint(data)) != expected[path]
        ]


class BoardStorage:
    """The same through a console that has loaded the `facts` probe."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def size(self, path: str) -> int | None:
        size: int | None = self._console.call("size_of", path)
        return size

    def read(self, path: str, start: int, count: int) -> bytes:
        end = start + count
        return b"".join(
            self._console.call("read", path, at, min(_CHUNK, end - at))
            for at in range(start, end, _CHUNK)
        )

    def nvm(self) -> bytes:
        """All of it, which is nothing on a board that has none."""
        starts = range(0, self._console.call("nvm_size"), _CHUNK)
        return b"".join(self._console.call("read_nvm", start, _CHUNK) for start in starts)

    def write_nvm(self, start: int, content: bytes) -> None:
        self._console.call("write_nvm", start, b64encode(content).decode())

    def differing(self, expected: Mapping[str, Fingerprint | None]) -> list[str]:
        paths = sorted(expected)
        found = []
        for start in range(0, len(paths), _BATCH):
            found += self._console.call("fingerprints", paths[start : start + _BATCH])
        return [path for path, mark in zip(paths, found, strict=True) if mark != expected[path]]


Storage = DriveStorage | BoardStorage


def small_file(storage: Storage, path: str) -> bytes | None:
    """A small file, or enough of a large one to tell that it is not ours."""
    size = storage.size(path)
    return None if size is None else storage.read(path, 0, min(size, 32 * 1024))


def some(paths: list[str]) -> str:
    more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
    return ", ".join(paths[:3]) + more
