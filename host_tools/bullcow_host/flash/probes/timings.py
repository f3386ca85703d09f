"""Loads the installed game at the prompt, and times its parts. Nothing is saved."""

from __future__ import annotations

import sys
import time

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SETTLING_STEPS = 20
app: Any = None
keys: list[str] = []  # What the game reads in place of the buttons.


def since(ticks: int) -> int:
    return (supervisor.ticks_ms() - ticks) & 0x1FFFFFFF


def load_game(libraries: str) -> int:
    """Start the game with no save, so that it shows the main menu. Returns milliseconds."""
    global app
    began = supervisor.ticks_ms()
    sys.path.insert(0, libraries)
    import bullcow  # noqa: F401 - as bytecode, it must be there to find the rest.
    from bullcow.device.buttons import Buttons
    from bullcow.device.storage import Store
    from bullcow.saves.survey import Survey
    from bullcow.shell.start import start

    Store.load = lambda *_: Survey(None, None)  # type: ignore[method-assign]
    Store.save = lambda *_: 0  # type: ignore[method-assign]
    Buttons.poll = lambda *_: keys.pop() if keys else ""  # type: ignore[method-assign]
    app = start()
    took = since(began)
    settle()
    return took


def settle() -> None:
    """Run the game for long enough to finish its drawing and its sound."""
    for _ in range(_SETTLING_STEPS):
        time.sleep(app.step() / 1000)


def refresh(frames: int) -> int:
    """Total milliseconds to send the whole menu to the display, so many times."""
    from bullcow.device.wiring import DISPLAY

    root = DISPLAY.root_group
    began = supervisor.ticks_ms()
    for _ in range(frames):
        DISPLAY.root_group = None
        DISPLAY.root_group = root
        DISPLAY.refresh()
    return since(began)


def press(key: str, times: int) -> int:
    """Total milliseconds of the steps that answer a key, each up to its refresh."""
    total = 0
    for _ in range(times):
        keys.append(key)
        began = supervisor.ticks_ms()
        app.step()
        total += since(began)
        settle()
    return total


def break_code(shape: tuple[int, int, int, bool], secret: bytes, book: bool) -> list[list[int]]:
    """For each guess: the milliseconds that it took, and those of its longest step."""
    from bullcow.core.game.rules import MAX_TRIES, Rules, score
    from bullcow.core.solver.breaker import NO_BOOK, PERFECT, choose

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
