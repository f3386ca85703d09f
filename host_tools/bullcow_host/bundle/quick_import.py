"""Runs on the board, as part of an install in bytecode. It finds modules where `imports` put them.

It also spares them the collection that CircuitPython makes after each, which takes several times
as long as the loading. Only an exception gets past that, so each module ends with `__loaded__`.
"""

from __future__ import annotations

import builtins
import gc
import os
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOVED = "_"  # An import of this name has a module's number, from 1, as its level.
_CHECKSUMS: tuple[int, ...] = ()  # The installer lists those of the modules' names.
_HOME = os.getcwd()
_LOOP = "bullcow.shell.loop"  # What has been loaded by the end of this stays for good.
_BETWEEN_COLLECTIONS = 16  # Until then, in modules. A few collections pack them tightly.
_TABLES = 4
_import = builtins.__import__
_modules: dict[Any, Any] = sys.modules  # Ours go by their numbers.
# Those that stay. In one table they would overflow the collector's stack, and it would mark twice.
_kept: list[dict[int, Any]] = [{} for _ in range(_TABLES)]
_count = 0


class Loaded(BaseException):
    pass


def checksum(name: str) -> int:
    return crc32(name.encode()) & 0x3FFFFFFF


def place(number: int) -> tuple[str, str]:
    """A module's folder, and its name there."""
    return "bullcow/%x" % (number // 16), "%x" % (number % 16)


def _leave(name: str) -> None:
    global _count
    _count += 1
    if not any(_kept) and not _count % _BETWEEN_COLLECTIONS:
        gc.collect()
    # CircuitPython would take it out too, but leave it in the table for the collector to find.
    raise Loaded(_modules.pop(name))


def _quickly(name: str, scope: Any = None, _: Any = None, names: Any = None, level: int = 0) -> Any:
    if name.startswith("bullcow.") and checksum(name) in _CHECKSUMS:  # From the loader, or a probe.
        name, level = MOVED, _CHECKSUMS.index(checksum(name)) + 1
    if name == MOVED:
        return _kept[level % _TABLES].get(level) or _modules.get(level) or _load(level)
    if name not in _modules:
        os.chdir(_HOME)
    module = _import(name, scope, None, names, level)
    if "." not in name:  # Or each `import struct` would search the drive for a file first.
        _modules[name] = module
    return module


def _load(number: int) -> Any:
    """The path of each file that is loaded is kept for good, so it is loaded from its folder."""
    folder, name = place(number)
    waiting = _modules.pop(name, None)  # One of the same name, whose import led to this.
    sys.path.insert(0, "")
    try:
        os.chdir(_HOME.rstrip("/") + "/" + folder)
        _import(name)
    except Loaded as loaded:
        _modules[number] = loaded.args[0]
    finally:
        del sys.path[0]
        os.chdir(_HOME)
        if waiting:
            _modules[name] = waiting
    module = _modules[number]
    if _CHECKSUMS[number - 1] == checksum(_LOOP):
        for key in [key for key in _modules if isinstance(key, int)]:
            _kept[key % _TABLES][key] = _modules.pop(key)
    return module


def install() -> None:
    builtins.__loaded__ = _leave  # type: ignore[attr-defined]
    builtins.__import__ = _quickly  # type: ignore[assignment]
