"""A virtual handheld whose firmware runs on CPython, in a thread that takes turns with ours."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from pathlib import Path
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import Any

from bullcow_host import boards, bundle
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.run.controls import ENDINGS, Controls, FirmwareError, Stop
from bullcow_host.simulator.run.interpreter import Interpreter

__all__ = ["FirmwareError", "Handheld", "installation"]

Files = Mapping[str, bytes | str | None]
_PATIENCE_S = 60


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


class _Program:
    """One run of code.py."""

    def __init__(self, circuit: Circuit) -> None:
        self.interpreter = Interpreter(circuit, self._sleep)
        self._wakes: SimpleQueue[None] = SimpleQueue()
        self._outcomes: SimpleQueue[int | Stop] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="firmware", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        outcome = Stop.FINISHED
        try:
            self._wakes.get()
            try:
                self.interpreter.run("code.py")
            except KeyboardInterrupt:
                pass  # As on a board, where Ctrl-C ends code.py.
            except Exception as error:
                self.interpreter.link.print_exception(error)
        except ENDINGS as ending:
            outcome = Stop.of(ending)
        finally:
            self._outcomes.put(outcome)

    def _sleep(self, milliseconds: int) -> None:
        self._outcomes.put(milliseconds)
        self._wakes.get()

    def resume(self) -> int | Stop:
        self._wakes.put(None)
        try:
            return self._outcomes.get(timeout=_PATIENCE_S)
        except Empty:
            raise FirmwareError(f"the firmware has not slept for {_PATIENCE_S} s.") from None

    def kill(self) -> None:
        self.interpreter.link.alive = False
        self._wakes.put(None)
        self._thread.join(1)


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
