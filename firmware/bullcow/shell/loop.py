"""The loop: a key in, a slice of the scene's job, the screen out."""

from __future__ import annotations

import gc

from bullcow import VERSION, loader, wording  # noqa: F401 - most scenes use the last.
from bullcow.core.jobs import TooBigError
from bullcow.destination import HOME
from bullcow.device.clock import Clock
from bullcow.device.wiring import WIRING
from bullcow.scenes.scene import Scene
from bullcow.shell.services import Services
from bullcow.ui.keys import BUTTONS, button_for
from bullcow.ui.parts import card, side  # noqa: F401 - most scenes draw them, so they stay.
from bullcow.ui.parts.frame import legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.destination import Go
    from bullcow.device.buttons import Buttons
    from bullcow.scenes.scene import Task
    from bullcow.ui.paint.screen import Screen

# What `step` returns, in milliseconds.
BUSY = 0  # There is more to do at once.
WAITING = 10  # Something is due soon: a note, a frame or a save.
IDLE = 20  # Nothing will happen before the next key.

_WARY_MS = 400  # How long a wary scene ignores A, from when it was asked for.


class Loop:
    def __init__(self, screen: Screen, buttons: Buttons, exit: Callable[[], object] | None) -> None:
        self.services = Services(screen, exit)
        self._screen = screen
        self._buttons = buttons
        self._clock = Clock()
        self.scene = Scene(self.services)
        self._untidy = False  # There is garbage to collect.
        self._pause = 0  # Milliseconds until the scene's job goes on.
        self._wary = 0
        loader.keep_loaded()

    def begin(self) -> None:
        """Carry on from the newest save."""
        first = self.services.restore()
        menu = first is HOME  # It leaves the heap whole, so it need not wait for the names.
        if not menu:
            self._intern_names()
        self.go(first)
        print("bullcow", VERSION, "ready")
        self.services.sound.open()
        if menu:
            self._intern_names()

    def _intern_names(self) -> None:
        loader.unload([])
        loader.run("shell.names")
        loader.unload([])

    def step(self) -> int:
        """Drawing follows a collection, so that pictures lie low in the heap and leave it large
        blocks, and so that no key press has to wait for one."""
        services, screen = self.services, self._screen
        elapsed = self._clock.lap()
        if services.saver.store.wanted():  # `tend` is about to save and restart.
            self.scene.catch_up()
        services.tend(elapsed)
        self._pause = max(0, self._pause - elapsed)
        self._wary = max(0, self._wary - elapsed)
        key = self._buttons.poll(elapsed)
        if key:
            self._press(key)
        elif self._untidy:
            self._untidy = False
            gc.collect()
        elif screen.stale:
            self._draw()
        elif self.scene.job and not self._pause:
            self._work(self.scene.job)
        services.sound.update()
        job = self.scene.job
        if self._untidy or screen.stale or (job and not self._pause):
            return BUSY
        due = job or self._wary or services.sound.busy or services.saver.due_in
        return WAITING if due else IDLE

    def stop(self) -> None:
        if self.services.touched:
            self.scene.catch_up()
            self.services.save(final=True)

    def leave(self) -> None:
        """Free the scene's objects, pictures and code."""
        self.scene = Scene(self.services)
        self._pause = 0
        self.services.light(0, 0)
        self.services.sound.hush()
        self.services.runner.free_scene()

    def _press(self, key: str) -> None:
        self._pause = 0
        if self.services.wake():  # The key that wakes the screen does nothing else.
            self._buttons.held = ""
            return
        if key not in BUTTONS and not self.scene.takes(key):
            key = button_for(key, self._screen.caps, WIRING.KEYBOARD)
        if self._wary and key == "A":
            return
        self._wary = 0
        self._screen.notice = ""
        goal = self.scene.press(key) if key else None
        if goal:
            self.go(goal)
        else:
            self._draw(hurried=True)

    def _work(self, job: Task) -> None:
        try:
            pause = next(job)
        except StopIteration as done:
            self.scene.job = None
            if done.value:
                self.go(done.value)
                return
            pause = 0
        except TooBigError:
            self.scene.job, pause = None, 0
            self.scene.too_big()
        if pause is not None:
            self._pause = pause
            self._screen.stale = self._untidy = True

    def go(self, goal: Go | None) -> None:
        while goal:
            self.leave()
            self.services.arrive(goal)
            self.scene = self.services.runner.load_scene(goal.scene)(self.services)
            goal = self.scene.enter(*goal.arguments)
        self._wary = _WARY_MS if self.scene.wary else 0
        self._draw()

    def _draw(self, hurried: bool = False) -> None:
        self._untidy = True
        self.services.runner.attempt(self._paint, hurried)

    def _paint(self, hurried: bool) -> None:
        screen = self._screen
        screen.begin(hurried)
        self.scene.view(screen)
        legend(screen, self.scene.actions())
        screen.show()
