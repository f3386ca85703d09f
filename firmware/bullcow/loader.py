"""Loads scenes, modes and jobs by name, and frees their code again."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_resident: set[str] = set()


def run(path: str) -> Any:
    """Import one of our modules, and return it."""
    return __import__("bullcow." + path, None, None, ("__name__",))  # With names, not its package.


def load(path: str) -> Any:
    """The class that a module is named for: "modes.code_maker" gives `CodeMaker`."""
    words = path.split(".")[-1].split("_")
    return getattr(run(path), "".join([word[0].upper() + word[1:] for word in words]))


def keep_loaded() -> None:
    """Whatever has been imported so far stays for good."""
    _resident.update(sys.modules)


def loaded() -> list[str]:
    """The modules that do not stay for good."""
    return [name for name in sys.modules if name not in _resident]


def unload(kept: list[str]) -> None:
    """Forget the other modules. Each is freed once nothing uses it, so the mode in play lives on.

    This must work in a heap of small gaps, where a list of all the modules would not fit.
    """
    for name in loaded():
        if name in kept:
            continue
        parent, _, child = str(name).rpartition(".")  # As bytecode, ours go by numbers.
        if parent.startswith("bullcow") and hasattr(sys.modules[name], "__path__"):
            continue  # Our packages are empty.
        del sys.modules[name]
        if parent in sys.modules:
            delattr(sys.modules[parent], child)
