"""The random source, and the drive apart from `open`."""

from __future__ import annotations

from . import link
from .files import _installed, _relative


# Only an install in bytecode uses these, to load its modules, and only a VM runs that.
def getcwd() -> str:
    return link.getcwd()


def chdir(path: str) -> None:
    link.chdir(path)


def urandom(size: int) -> bytes:
    data = bytearray(size)
    link.ask("urandom", data)
    return bytes(data)


def sync() -> None:
    link.ask("sync")


def stat(path: str) -> tuple[float, ...]:
    if path.startswith("bullcow/"):  # The launcher's hundred calls should cost what a board's do.
        return link.stat(path)
    path = _relative(path)
    if _installed(path):
        return tuple(link.stat(path))
    return (0x8000, 0, 0, 0, 0, 0, link.ask("size", path.encode()), 0, 0, 0)
