"""Loads code and frees it again, and holds the one policy for a heap that runs short."""

from __future__ import annotations

import gc

from bullcow import loader
from bullcow.core.jobs import TooBigError
from bullcow.device.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from bullcow.core.jobs import Job, Result
    from bullcow.ui.paint.screen import Screen


_MOST_NEW_NAMES = 64
_MOST_STEPS, _SLICE_MS = 6, 8


class Runner:
    """Code lasts for good, for a scene or for a job. When the heap runs short, a job and the
    picture take turns in it; the display keeps what it shows meanwhile."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._job: Job[Any] | None = None
        self._alone = False  # The job has the picture's heap.
        self._failures = 0
        self._kept: list[str] = []  # The scene's modules.

    def load_scene(self, name: str) -> Any:
        try:
            scene = loader.load("scenes." + name)
        except MemoryError:
            scene = None
        if not scene:
            self._start_again()
            scene = loader.load("scenes." + name)
        self._kept = loader.loaded()
        return scene

    def free_scene(self) -> None:
        """Free the picture, and the code of the scene and its job."""
        self._kept, self._alone = [], False
        self._screen.clear()
        self._screen.drop_art()
        self._drop_job()
        gc.collect()

    def run(self, module: str, function: str, *arguments: object) -> Job[Any]:
        """Load a job's module, do the job, and free its code. Raises TooBigError if it cannot fit.

        The job may be dropped and begun again at any of its yields.
        """
        self._alone = False
        while True:
            yield  # Until the loop has had a turn, the C stack can keep the last job's data alive.
            if self._alone:
                self._screen.clear()
            try:
                self._job = getattr(loader.run(module), function)(*arguments)
                while self._job:
                    yield self._advance(self._job)
                continue
            except StopIteration as done:
                result = done.value
                break
            except MemoryError:
                pass
            if self._alone:
                self._drop_job()
                print("MemoryError in", module)
                raise TooBigError
            self._alone, self._job = True, None
            yield
            self._start_again()
        self._drop_job()
        return result

    def _advance(self, job: Job[Any]) -> Any:
        """Several of its steps if they are short, since a turn of the loop costs as much as one."""
        clock, spent = Clock(), 0
        for _ in range(_MOST_STEPS):
            pause = next(job)
            spent += clock.lap()
            if pause is not None or spent >= _SLICE_MS:
                break
        return pause

    def attempt(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Draw or save. If the heap runs short, free the picture and then the job, and retry."""
        if self._alone and self._job:
            self._drop_job()
        for last_resort in (False, True):
            try:
                return work(*arguments)
            except MemoryError:
                self._screen.clear()
                self._screen.stale = True
            if last_resort:
                self._drop_job()
            gc.collect()  # Or the new picture would lie scattered in the gaps of the old.
        return work(*arguments)

    def _start_again(self) -> None:
        """Names are kept in pools that double, so what did not fit may have been the next pool.
        A new name has it made now, while there is the most room."""
        self._screen.clear()
        self._drop_job()
        gc.collect()
        self._failures += 1
        hasattr(self, "failure %d" % (self._failures % _MOST_NEW_NAMES))

    def _drop_job(self) -> None:
        self._job = None
        loader.unload(self._kept)
