"""Loads a scene's code on demand, and frees it when the next scene comes."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from bullcow.core.jobs import Job


_LATE = ("core.sly", "turn", "landing", "ui.entry", "ui.side", "ui.history", "saves.encode")


def load_breaker() -> Job[None]:
    """Compile the solver one module a slice, so that its scene can show at once."""
    for name in ("book_file", "book", "entropy", "packed", "search", "breaker"):
        if "bullcow.core." + name not in sys.modules:
            gc.collect()
            yield
            __import__("bullcow.core." + name)
            yield


class Loader:
    """Modules that were imported before this was made stay for good."""

    def __init__(self) -> None:
        self.late = ["bullcow." + name for name in _LATE]
        self._resident = list(sys.modules) + self.late

    def load_late(self) -> None:
        """Import one of the resident modules that the main menu did not have to wait for."""
        __import__(self.late.pop())

    def clear(self) -> None:
        for name in list(sys.modules):
            if name.startswith("bullcow.") and name not in self._resident:
                del sys.modules[name]
                parent, child = name.rsplit(".", 1)
                if parent in sys.modules:
                    delattr(sys.modules[parent], child)
        gc.collect()

    def scene(self, name: str) -> Any:
        """The class `Name` of the module `bullcow.scenes.name`."""
        path = "bullcow.scenes." + name
        __import__(path)
        return getattr(sys.modules[path], name[0].upper() + name[1:])
