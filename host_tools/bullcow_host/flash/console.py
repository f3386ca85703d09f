"""Talks to CircuitPython over its serial console, through mpremote."""

from __future__ import annotations

import ast
import io
import os
import re
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from importlib import resources
from typing import Any, NamedTuple

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from bullcow_host import bundle
from bullcow_host.errors import CommandError

# In seconds.
READ_TIMEOUT = 2.0  # Between looks at a starting game's output.
PROMPT_TIMEOUT = 2.0  # For the first attempt to reach a prompt. Later ones wait longer.
SILENCE_TIMEOUT = 30.0  # In the middle of an exchange, as while the board writes its flash.
CALL_TIMEOUT = 120.0
START_TIMEOUT = 60.0

ATTEMPTS = 5
_RESULT = "bullcow result: "
_READY = re.compile(r"bullcow \S+ ready")
# Only the frames and the exception's name are the same in every language's build.
_TRACEBACK = re.compile(r'^.*\n(?:  .*".+".*\d.*\n)+\w+.*\n', re.MULTILINE)
_NOT_STARTING = re.compile(r"flash again:\s+bullcow flash|Running in safe mode|Code done running")
_TERMINAL_CODES = re.compile(r"\x1b\].*?(?:\x1b\\|\x07)|\x1b\[[0-9;]*[A-Za-z]|\r", re.DOTALL)


class ConsoleError(CommandError):
    """The port cannot be opened, or the board does not answer on it."""


class BoardError(CommandError):
    """Code raised on the board. The message is its traceback."""


class Start(NamedTuple):
    ready: bool
    seconds: float
    output: str  # The traceback if there was one, or else the last lines printed.


class Console:
    def __init__(self, port: str) -> None:
        self.port = port
        self._stopped = False
        try:
            self._transport = SerialTransport(port, timeout=SILENCE_TIMEOUT)
            self._transport.serial.write_timeout = SILENCE_TIMEOUT
        except (TransportError, OSError, ValueError):
            raise ConsoleError(_why_closed(port)) from None
        self._transport.read_until = partial(self._transport.read_until, timeout=SILENCE_TIMEOUT)
        self._transport.is_pty = False  # Or a short wait would block for as long as the longest.

    def __enter__(self) -> Console:
        return self

    def __exit__(self, *_: object) -> None:
        """Never leave the board at the prompt, whatever went wrong."""
        try:
            if self._stopped:
                with suppress(ConsoleError):
                    self.reload()
        finally:
            with suppress(OSError):
                self._transport.close()
            self._transport.serial.close()  # mpremote leaves it open if the board has gone.

    def stop(self) -> None:
        """Stop the running program. At the prompt, writes to the drive restart nothing."""
        # Ctrl-C discards the input behind it, and the next key only wakes the prompt.
        for seconds in _waits():
            with suppress(ConsoleError), self._talking():
                self._transport.enter_raw_repl(soft_reset=False, timeout_overall=seconds)
                self._stopped = True
                if self._in_step(seconds):
                    return
        raise ConsoleError(
            f"CircuitPython does not answer on {self.port}. Check the port, or reset the board."
        )

    def load(self, probe: str) -> None:
        """Define on the board the functions of one module in `probes`."""
        source = resources.files("bullcow_host.flash").joinpath(f"probes/{probe}.py")
        self._execute(bundle.script(source.read_text(encoding="utf-8")))

    def call(self, function: str, *arguments: object) -> Any:
        """Call a loaded function. Its arguments and its result are literals."""
        output = self._execute(f"print({_RESULT!r} + repr({function}(*{arguments!r})))")
        if failure := _TRACEBACK.search(output):  # The game prints what it catches.
            raise BoardError(failure[0].strip())
        try:
            return ast.literal_eval(output.rpartition(_RESULT)[2].strip())
        except (SyntaxError, ValueError):
            raise ConsoleError(
                f"garbled answer on {self.port}. Close any other program that uses the port."
            ) from None

    def restart(self) -> Start:
        """Reload, and watch the console until the game is up or has failed."""
        self.reload()
        began = time.monotonic()
        received = b""
        text = ""
        with self._talking():
            while time.monotonic() - began < START_TIMEOUT and not _NOT_STARTING.search(text):
                received += self._transport.read_until(1, b"\n", timeout_overall=READ_TIMEOUT)
                text = _plain(received)
                if failure := _TRACEBACK.search(text):
                    return Start(False, time.monotonic() - began, failure[0].strip())
                if _READY.search(text):
                    return Start(True, time.monotonic() - began, "")
        return Start(False, time.monotonic() - began, "\n".join(text.strip().splitlines()[-8:]))

    def reload(self) -> None:
        """Leave the prompt and run code.py afresh."""
        self._stopped = False
        with self._talking():
            for seconds in _waits():
                self._transport.exit_raw_repl()
                if b">>> " in self._transport.read_until(1, b">>> ", timeout_overall=seconds):
                    break
                self._transport.serial.write(b"\x03")  # A call is still running.
            self._transport.serial.write(b"\x04")

    def _in_step(self, seconds: float) -> bool:
        """Read up to a fresh answer, past any prompt that came late for an earlier attempt."""
        token = os.urandom(4).hex().encode()
        self._transport.serial.write(b"print('%s', end='')\x04" % token)
        ending = token + b"\x04\x04"
        return ending in self._transport.read_until(1, ending, timeout_overall=seconds)

    def _execute(self, source: str) -> str:
        with self._talking():
            output, error = self._transport.exec_raw(source, timeout=CALL_TIMEOUT)
        if error:
            raise BoardError(_plain(error).strip())
        return _plain(output)

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect.
                yield
        except (TransportError, OSError, struct.error):
            raise ConsoleError(
                f"the board stopped answering on {self.port}. Check the cable, or reset the board."
            ) from None


def _waits() -> list[float]:
    return [PROMPT_TIMEOUT * attempt for attempt in range(1, ATTEMPTS + 1)]


def _plain(received: bytes) -> str:
    """Console output without the codes that set a terminal's title and move its cursor."""
    return _TERMINAL_CODES.sub("", received.decode(errors="replace"))


def _why_closed(port: str) -> str:
    if os.path.exists(port) and not os.access(port, os.R_OK | os.W_OK):
        return f"no permission to open {port}. Join its group (often dialout) and log in again."
    return f"cannot open {port}. Check its name, and close any editor or terminal that uses it."
