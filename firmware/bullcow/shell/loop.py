"""The loop: a key in, a slice of the scene's job, the screen out."""

from __future__ import annotations

import gc

from bullcow import VERSION, loader
from bullcow.core.jobs import TooBigError
from bullcow.destination import Go
from bullcow.device.clock import Clock
from bullcow.device.wiring import WIRING
from bullcow.scenes.scene import Scene
from bullcow.shell.services import Services
from bullcow.ui.keys import BUTTONS, TAP, button_for, triggers
from bullcow.ui.parts import card, rows  # noqa: F401 - most scenes draw them, so they stay.
from bullcow.ui.parts.frame import legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.device.buttons import Buttons
    from bullcow.scenes.scene import Task
    from bullcow.ui.keys import Event
    from bullcow.ui.paint.screen import Screen

# What `step` returns, in milliseconds.
BUSY = 0  # There is more to do at once.
WAITING = 10  # Something is due soon: a note, a frame or a save.
IDLE = 20  # Nothing will happen before the next key.


class Loop:
    def __init__(self, screen: Screen, buttons: Buttons, exit: Callable[[], object] | None) -> None:
        self.services = Services(screen, exit)
        self.services.touchscreen = buttons.touchscreen
        self._screen = screen
        self._buttons = buttons
        self._clock = Clock()
        self.scene = Scene(self.services)
        self._untidy = False  # There is garbage to collect.
        # Where a job has led. Going waits a step, since until then the job holds the old scene.
        self._goal: Go | None = None
        self._pause = 0  # Milliseconds until the scene's job goes on.
        self._tapped: tuple[int, int] | None = None  # Where, if the last input was a tap.
        self.restate: Callable[[], None] = self._paint  # Tells a listener the picture's targets.
        loader.keep_loaded()

    def begin(self) -> None:
        """Carry on from the newest save."""
        self.go(self.services.restore())
        print("bullcow", VERSION, "ready")
        self.services.sound.open()

    def step(self) -> int:
        """Drawing follows a collection, so that pictures lie low in the heap and leave it large
        blocks, and so that no key press has to wait for one."""
        services, screen = self.services, self._screen
        elapsed = self._clock.lap()
        self._pause = max(0, self._pause - elapsed)
        services.wary = max(0, services.wary - elapsed)
        goal, self._goal = self._goal, None
        try:
            key = "" if goal else self._buttons.poll(elapsed)
            services.tend(elapsed)
            if goal:
                self.go(goal)
            elif key:
                self._press(key)
            elif self._untidy:
                self._untidy = False
                gc.collect()
            elif screen.stale:
                self._draw()
            elif self.scene.job and not self._pause:
                self._work(self.scene.job)
        except MemoryError:
            self._goal = services.retreat()
            if not self._goal:
                raise
        services.sound.update()
        job = self.scene.job
        if self._goal or self._untidy or screen.stale or (job and not self._pause):
            return BUSY
        due = job or services.wary or services.sound.busy or services.saver.due_in
        return WAITING if due else IDLE

    def stop(self) -> None:
        if self.services.touched:
            self.services.save(final=True)

    def leave(self) -> None:
        """Free the scene's objects, pictures and code."""
        self.scene, self._goal = Scene(self.services), None
        self._pause = 0
        self.services.light(0, 0)
        self.services.sound.hush()
        self.services.runner.free_scene()
        if self.services.touch:
            self.services.touch.make_room(self._screen.layout, None, [])

    def _press(self, key: str) -> None:
        self._pause = 0
        if self.services.wake():  # The key that wakes the screen does nothing else.
            self._buttons.held = ""
            return
        if key == "HOLD":  # It works anywhere, so no calibration can lock the player out.
            self._screen.notice = ""
            self.go(Go("menus.calibrate"))
            return
        event = self._event(key)
        if event is None:
            return
        self.services.wary = 0
        self._screen.notice = ""
        touchscreen = self.services.touchscreen
        if touchscreen and self._tapped:
            self._screen.notice = touchscreen.advice(bool(event))
        goal = self.scene.press(event) if event else None
        if goal:
            self.go(goal)
        else:
            self._draw(hurried=True)

    def _event(self, key: str) -> Event | None:
        """What a key triggers, or None if it is the second of a double tap."""
        last, self._tapped = self._tapped, self._buttons.point if key == TAP else None
        if self._tapped:
            finder = loader.load("ui.touch.finder")(self._screen, self._tapped)
            if self.services.wary and finder.is_near(last):
                return None
            self.services.runner.attempt(finder.search, self.restate)
            event: Event = finder.event()
            return event
        if key not in BUTTONS and not self.scene.takes(triggers(key)):
            key = button_for(key, self._screen.caps, WIRING.KEYBOARD)
        return None if self.services.wary and key == "A" else triggers(key) if key else {}

    def _work(self, job: Task) -> None:
        try:
            pause = next(job)
        except StopIteration as done:
            self.scene.job, self._goal = None, done.value
            pause = None if self._goal else 0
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
            self._screen.say("scene", goal.scene)
            self.scene = self.services.runner.load_scene(goal.scene)(self.services)
            goal = self.scene.enter(*goal.arguments)
        if self.scene.wary or self._tapped:  # Anything at all could lie under the finger now.
            self.services.pose()
        self._draw()

    def _draw(self, hurried: bool = False) -> None:
        self._untidy = True
        self.services.runner.attempt(self._paint, hurried)

    def _paint(self, hurried: bool = False) -> None:
        screen, scene, touch = self._screen, self.scene, self.services.touch
        screen.begin(hurried)
        if touch:
            keypad, actions = scene.keypad(), scene.actions()
            touch.make_room(screen.layout, keypad, actions)
            scene.view(screen)
            touch.draw(screen, keypad, actions)
        else:
            scene.view(screen)
            legend(screen, scene.actions())
        screen.show()
