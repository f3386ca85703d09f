"""Starts the game, title first, and catches whatever it raises."""

from __future__ import annotations

import gc
import traceback

from bullcow.device.wiring import DISPLAY, WIRING
from bullcow.ui.screen import Screen
from bullcow.ui.theme import LOGO

_RESIDENT = ("core.candidates", "session", "device.storage", "scene")


def main() -> None:
    screen = Screen(DISPLAY, WIRING.KEY_CAPS)
    screen.sprite(36, screen.height // 2 - 14, LOGO, 0)
    screen.show()
    # This import needs the most heap, so it comes while the heap is nearly empty.
    from adafruit_display_text.label import Label

    from bullcow.device.buttons import Buttons

    screen.use_label(Label)
    buttons = Buttons()
    app = None
    try:
        # Collecting between imports packs what stays at the bottom, and leaves the rest whole.
        for name in _RESIDENT:
            gc.collect()
            __import__("bullcow." + name)
        from bullcow.app import App

        gc.collect()
        app = App(screen, buttons)
        app.run()
    except Exception as error:
        traceback.print_exception(error)
        cause = type(error).__name__
    except BaseException:  # A computer wrote to the drive, or sent Ctrl-C: code.py must end.
        if app and app.touched:
            app.save(True)
        raise
    try:
        if app:
            app.leave()
        gc.collect()
        from bullcow.crash import offer_restart

        offer_restart(screen, buttons, app, cause)
    except Exception:
        if app and app.store.held:  # Only a reset lets a computer write the drive again.
            from bullcow.device.power import restart

            restart()
        raise
