"""Loads the installed game at the prompt, and times its parts. Nothing is saved."""

from __future__ import annotations

import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

app: Any = None


def since(ticks: int) -> int:
    return (supervisor.ticks_ms() - ticks) & 0x1FFFFFFF


def load_game(libraries: str) -> int:
    """Go as far as the main menu, in the order of bullcow.main. Returns milliseconds."""
    global app
    began = supervisor.ticks_ms()
    sys.path.insert(0, libraries)
    from bullcow.device.wiring import DISPLAY, WIRING
    from bullcow.ui.screen import Screen

    screen = Screen(DISPLAY, WIRING.KEY_CAPS)
    from adafruit_display_text.label import Label

    from bullcow.device.buttons import Buttons

    screen.use_label(Label)
    from bullcow.app import App

    app = App(screen, Buttons())
    from bullcow.scenes.home import Home

    app.scene = Home(app)
    app.scene.draw(screen)
    screen.show()
    return since(began)


def redraw(whole: bool, frames: int) -> tuple[int, int]:
    """Total milliseconds to draw and to refresh the menu: all of it, or after one key."""
    screen = app.screen
    drawing = refreshing = 0
    for _ in range(frames):
        if whole:
            screen.show()  # Nothing was drawn, so this clears the screen.
            screen.display.root_group = None
            screen.display.root_group = screen.root
        else:
            app.scene.key("DOWN")
        began = supervisor.ticks_ms()
        app.scene.draw(screen)
        screen.sweep()
        drawing += since(began)
        began = supervisor.ticks_ms()
        screen.display.refresh()
        refreshing += since(began)
    return drawing, refreshing


def break_code(shape: tuple[int, int, int, bool], secret: bytes, book: bool) -> list[list[int]]:
    """For each guess: the milliseconds that it took, and those of its longest step."""
    from bullcow.core.breaker import NO_BOOK, PERFECT, choose
    from bullcow.core.rules import MAX_TRIES, Rules, score

    rules = Rules(shape[0], shape[1], shape[2], shape[3], MAX_TRIES)
    moves: list[tuple[bytes, int]] = []
    times: list[list[int]] = []
    guess = b""
    while guess != secret:
        if len(moves) == MAX_TRIES:
            raise RuntimeError("the solver did not find the code")
        job = choose(rules, moves, 1, PERFECT if book else NO_BOOK)
        longest = 0
        began = step = supervisor.ticks_ms()
        try:
            while True:
                next(job)
                longest = max(longest, since(step))
                step = supervisor.ticks_ms()
        except StopIteration as done:
            guess = done.value
        times.append([since(began), max(longest, since(step))])
        moves.append((guess, score(secret, guess)))
    return times
