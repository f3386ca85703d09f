"""Runs on the board, as part of an install in bytecode. It finds modules where `imports` put them.

It also spares them the collection that CircuitPython makes after each, which takes several times
as long as the loading. Only an exception gets past that, so each module ends with `__loaded__`.
"""

from __future__ import annotations

import builtins
import gc
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CHECKSUMS: tuple[int, ...] = ()  # The installer lists those of the modules' names.
# What loads at start stays for good, so a few collections then pack it tightly.
_AT_START, _BETWEEN_COLLECTIONS = 48, 16  # Modules.
_import = builtins.__import__
_count = 0


class Loaded(BaseException):
    pass


def checksum(name: str) -> int:
    return crc32(name.encode()) & 0x3FFFFFFF


def place(index: int) -> str:
    return "bullcow/%x/%x.mpy" % divmod(index, 16)


def _leave(name: str) -> None:
    global _count
    _count += 1
    if _count <= _AT_START and not _count % _BETWEEN_COLLECTIONS:
        gc.collect()
    # CircuitPython would take it out too, but leave it in the table for the collector to find.
    raise Loaded(sys.modules.pop(name))


def _quickly(name: str, scope: Any = None, _: Any = None, names: Any = None, level: int = 0) -> Any:
    if name.startswith("bullcow.") and checksum(name) in _CHECKSUMS:  # From the loader, or a probe.
        name = place(_CHECKSUMS.index(checksum(name)))
    if name.endswith(".mpy"):
        return sys.modules.get(name) or _load(name)
    module = _import(name, scope, None, names, level)
    if "." not in name:  # Or each `import struct` would search the drive for a file first.
        sys.modules[name] = module
    return module


def _load(path: str) -> Any:
    folder, _, name = path[:-4].rpartition("/")
    waiting = sys.modules.pop(name, None)  # One of the same name, whose import led to this.
    sys.path.insert(0, folder)
    try:
        _import(name)
    except Loaded as loaded:
        sys.modules[path] = loaded.args[0]
    finally:
        del sys.path[0]
        if waiting:
            sys.modules[name] = waiting
    return sys.modules[path]


def install() -> None:
    builtins.__loaded__ = _leave  # type: ignore[attr-defined]
    builtins.__import__ = _quickly  # type: ignore[assignment]
