"""A virtual handheld whose firmware runs on CPython, in a greenlet that takes turns with ours."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from greenlet import getcurrent, greenlet

from bullcow_host import boards, bundle
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.run.controls import ENDINGS, Controls, FirmwareError, Stop
from bullcow_host.simulator.run.interpreter import Interpreter
from bullcow_host.simulator.run.watchdog import COMPLAINT, Watchdog

__all__ = ["FirmwareError", "Handheld", "Interrupt", "installation"]

Files = Mapping[str, bytes | str | None]


def installation(changes: Files | None, stripped: bool) -> dict[str, bytes]:
    """The bundle with files replaced or added, and listed in its manifest. None loses a file."""
    content = bundle.files(stripped)
    if not changes:
        return content
    for path, data in changes.items():
        if data is not None:
            content[path] = data.encode() if isinstance(data, str) else data
    content = bundle.with_manifest(content)
    return {path: data for path, data in content.items() if changes.get(path, data) is not None}


class Interrupt(KeyboardInterrupt):
    """Ctrl-C on the board's console, which ends code.py. The user's own passes on to the host."""


class _Stuck(BaseException):
    """Raised inside firmware that never sleeps."""


class _Program:
    """One run of code.py."""

    def __init__(self, circuit: Circuit) -> None:
        self.interpreter = Interpreter(circuit, getcurrent().switch)
        self._greenlet = greenlet(self._run)
        thread, error = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(_Stuck)
        self._watchdog = Watchdog(lambda: ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error))

    def _run(self) -> Stop:
        try:
            try:
                self.interpreter.run("code.py")
            except (Interrupt, SystemExit):
                pass
            except Exception as error:
                self.interpreter.link.print_exception(error)
        except ENDINGS as ending:
            return Stop.of(ending)
        return Stop.FINISHED

    def resume(self) -> int | Stop:
        try:
            with self._watchdog:
                return Stop.FINISHED if self._greenlet.dead else self._greenlet.switch()
        except _Stuck:
            raise FirmwareError(f"the {COMPLAINT}") from None

    def kill(self) -> None:
        self.interpreter.link.alive = False
        self.resume()
        self._watchdog.close()


class Handheld(Controls):
    """A board with the game installed, switched on and settled.

    `state` is a folder that keeps its storage. `files` changes what is installed. The other
    options are `Circuit`'s: `saves`, `nvm`, `broken`, `version`, `usb`, `alignment` and `clock`.
    """

    def __init__(
        self,
        board_id: str | ModuleType = "pybadge",
        seed: int | None = None,
        state: Path | str | None = None,
        *,
        strict: bool = True,
        files: Files | None = None,
        **options: Any,
    ) -> None:
        self._program: _Program | None = None
        board = boards.find(board_id)
        installed = installation({**bundle.for_board(board), **(files or {})}, False)
        super().__init__(board, seed, state, installed, strict, **options)

    def module(self, name: str) -> Any:
        """A module as the running firmware sees it, imported if need be."""
        assert self._program
        return self._program.interpreter.load(name)

    def _start(self) -> int | Stop:
        self._program = _Program(self.circuit)
        return self._program.resume()

    def _resume(self) -> int | Stop:
        assert self._program
        return self._program.resume()

    def _kill(self) -> None:
        if self._program:
            self._program.kill()
