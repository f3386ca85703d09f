"""Starts the game, title first, and catches whatever it raises."""

from __future__ import annotations

import time
import traceback

from bullcow.device import heap
from bullcow.device.backlight import FULL, set_backlight
from bullcow.device.wiring import DISPLAY, SMALLEST_DISPLAY, WIRING, display_fits
from bullcow.ui.paint.theme import LOGO, LOGO_HEIGHT, LOGO_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.shell.crash import Crash
    from bullcow.shell.loop import Loop


class App:
    """The running game. After an error, the restart screen takes the loop's place."""

    def __init__(self, exit: Callable[[], object] | None) -> None:
        heap.claim()
        from bullcow.ui.paint.screen import Screen

        self._screen = screen = Screen(DISPLAY, WIRING.KEY_CAPS, WIRING.TOUCH)
        layout = screen.layout
        screen.sprite(layout.middle - LOGO_WIDTH // 2, (layout.height - LOGO_HEIGHT) // 2, LOGO, 0)
        screen.say("words", "bullcow")
        screen.show()
        from bullcow.device.buttons import Buttons

        self._buttons = Buttons()
        self._loop: Loop | None = None
        self._crash: Crash | None = None
        try:
            from bullcow.shell import loop

            self._loop = loop.Loop(screen, self._buttons, exit)
            self._loop.begin()
            return
        except Exception as error:
            cause = _report(error)
        self._fail(cause)

    def step(self) -> int:
        """Do one short piece of work. Returns the milliseconds to wait before the next."""
        if self._crash:
            return self._crash.step()
        try:
            assert self._loop
            return self._loop.step()
        except Exception as error:
            cause = _report(error)
        self._fail(cause)  # Outside the handler, whose traceback holds the scene's memory.
        return 0

    def stop(self) -> None:
        """The program is about to end: a computer wrote to the drive, or sent Ctrl-C."""
        set_backlight(FULL)  # The console takes the screen, which may have gone dark.
        if self._loop and not self._crash:
            self._loop.stop()

    def _fail(self, cause: str) -> None:
        services = self._loop.services if self._loop else None
        try:
            if self._loop:
                self._loop.leave()
            from bullcow.shell import crash

            self._crash = crash.Crash(self._screen, self._buttons, services, cause)
        except Exception:
            from bullcow.device import drive

            if drive.held:  # Only a reset frees it.
                from bullcow.device.power import restart

                restart()
            raise


def _report(error: Exception) -> str:
    traceback.print_exception(error)
    return type(error).__name__


def start(exit: Callable[[], object] | None = None) -> App:
    """Go as far as the first screen. With `exit`, the main menu offers to call it."""
    return App(exit)


def run(exit: Callable[[], object] | None = None) -> None:
    if not display_fits():  # It shows the console still.
        DISPLAY.auto_refresh = True
        sizes = DISPLAY.width, DISPLAY.height, SMALLEST_DISPLAY[0], SMALLEST_DISPLAY[1]
        print("\nThis display is\n%dx%d. bullcow\nneeds %dx%d." % sizes)
        while True:
            time.sleep(60)
    app = start(exit)
    try:
        while True:
            time.sleep(app.step() / 1000)
    finally:
        app.stop()
