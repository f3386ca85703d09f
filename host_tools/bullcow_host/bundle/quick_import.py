"""Runs on the board, as part of an install in bytecode. It spares imports their collection.

CircuitPython collects garbage after each module that loads, which takes several times as long as
the loading. Bytecode leaves little garbage, and the game collects when it has time. The only way
past that collection is an exception, so the installer ends each module with `__loaded__(__name__)`.
"""

from __future__ import annotations

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What loads at start stays for good, so a few collections then pack it tightly.
_AT_START, _BETWEEN_COLLECTIONS = 48, 16  # Modules.
_import = builtins.__import__
_count = 0
_depth = 0  # Of the imports under way, those that came through `_quickly`.


class Loaded(BaseException):
    pass


def _leave(name: str) -> None:
    global _count
    _count += 1
    if _count <= _AT_START and not _count % _BETWEEN_COLLECTIONS:
        gc.collect()
    if _depth:
        raise Loaded(sys.modules[name])


def _quickly(name: str, scope: Any = None, _: Any = None, names: Any = None, level: int = 0) -> Any:
    global _depth
    while True:
        if names and not level and name in sys.modules:  # Or each part of it would be searched for.
            return sys.modules[name]
        _depth += 1
        try:
            module = _import(name, scope, None, names, level)
        except Loaded as loaded:  # The module that was asked for, or a package on the way to it.
            _register(loaded.args[0])
            continue
        finally:
            _depth -= 1
        if "." not in name:  # Or each `import struct` would search the drive for a file first.
            sys.modules[name] = module
        return module


def _register(module: Any) -> None:
    """Do what is left of its import."""
    sys.modules[module.__name__] = module
    package, _, leaf = module.__name__.rpartition(".")
    if package:
        setattr(sys.modules[package], leaf, module)


builtins.__loaded__ = _leave  # type: ignore[attr-defined]
builtins.__import__ = _quickly  # type: ignore[assignment]
