"""Notices firmware that never sleeps."""

from __future__ import annotations

import threading
from collections.abc import Callable
from time import monotonic

PATIENCE_S = 60
COMPLAINT = f"firmware has not slept for {PATIENCE_S} s."


class Watchdog:
    """Calls `stop`, from another thread, if a `with` block lasts too long."""

    def __init__(self, stop: Callable[[], object]) -> None:
        self._deadline: float | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(stop,), daemon=True)
        self._thread.start()

    def __enter__(self) -> None:
        self._deadline = monotonic() + PATIENCE_S

    def __exit__(self, *_: object) -> None:
        self._deadline = None

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _watch(self, stop: Callable[[], object]) -> None:
        while not self._closed.wait(PATIENCE_S / 10):
            if (deadline := self._deadline) and monotonic() > deadline:
                self._deadline = None
                stop()
