"""Takes the place of the stand-ins' `link`. Here the circuit is the page, and a few variables."""

from __future__ import annotations

import json
import struct
import sys
from os import stat as stat

import page  # What page/firmware.js lends.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

with open("/host/setup.json") as _file:
    SETUP = json.load(_file)
BOARD_ID, PINS = SETUP["id"], SETUP["pins"]
WIDTH = HEIGHT = 0  # The page sets these.
NVM_SIZE = 0

CLOCK, EVENTS, TYPED = 0, 2, 7  # Places in `inputs`. The others stay 0.
inputs = [0] * 8
open_installed = open
_NO_SUCH_FILE = 2


class Reset(BaseException):
    """The firmware has reset the board."""


class Circuit:
    """The request `name` calls `on_name`. Those with no method, about pins, just succeed."""

    def __init__(self) -> None:
        self.saves = bytearray()
        self.written = False
        self.power_on()

    def power_on(self) -> None:
        self.events: list[int] = []  # Key number * 2 + pressed.
        self.typed = b""
        self._positions: dict[int, int] = {}  # In the save file, by handle.

    def count(self) -> None:
        inputs[EVENTS], inputs[TYPED] = len(self.events), len(self.typed)

    def on_has_display(self, _: bytes) -> int:
        return 1

    def on_reset(self, _: bytes) -> None:
        raise Reset

    on_reload = on_reset

    def on_next_key(self, _: bytes) -> int:
        return self.events.pop(0)

    def on_clear_keys(self, _: bytes) -> None:
        self.events.clear()

    def on_read_console(self, buffer: bytearray) -> int:
        buffer[:], self.typed = self.typed[: len(buffer)], self.typed[len(buffer) :]
        return len(buffer)

    def on_pwm(self, _: bytes, hertz: int, duty_cycle: int) -> None:
        page.tone(hertz, duty_cycle / 0xFFFF)

    def on_urandom(self, buffer: bytearray) -> None:
        buffer[:] = bytes(json.loads(page.random(len(buffer))))

    def on_localtime(self, buffer: bytearray) -> None:
        buffer[:] = struct.pack("<9h", *json.loads(page.localTime()))

    def on_size(self, path: bytes) -> int:
        if path.decode() != SETUP["saves"]:
            raise OSError(_NO_SUCH_FILE)
        return len(self.saves)

    def on_open(self, request: bytes) -> int:
        self.on_size(request.split(b" ", 1)[1])
        handle = max(self._positions, default=0) + 1
        self._positions[handle] = 0
        return handle

    def on_close(self, _: bytes, handle: int) -> None:
        self._positions.pop(handle, None)

    def on_remaining(self, _: bytes, handle: int) -> int:
        return max(0, len(self.saves) - self._positions[handle])

    def on_seek(self, _: bytes, handle: int, offset: int, whence: int) -> int:
        self._positions[handle] = offset + (0, self._positions[handle], len(self.saves))[whence]
        return self._positions[handle]

    def on_read(self, buffer: bytearray, handle: int) -> int:
        start = self._positions[handle]
        data = self.saves[start : start + len(buffer)]
        buffer[: len(data)] = data
        self._positions[handle] += len(data)
        return len(data)

    def on_write(self, data: bytes, handle: int) -> int:
        start = self._positions[handle]
        self.saves[start : start + len(data)] = bytes(data)
        self._positions[handle] += len(data)
        self.written = True
        return len(data)


circuit = Circuit()


def ask(name: str, data: bytes | bytearray = b"", *numbers: int) -> int:
    handler: Callable[..., int | None] | None = getattr(circuit, "on_" + name, None)
    result = handler(data, *numbers) if handler else 0
    circuit.count()
    return result or 0


def leave() -> None:
    """Only a VM whose instructions are counted has a use for this."""


def sleep(milliseconds: int) -> None:
    """The page cannot wait, so the time just passes."""
    inputs[CLOCK] += milliseconds


print_exception: Any = sys.print_exception  # type: ignore[attr-defined]
