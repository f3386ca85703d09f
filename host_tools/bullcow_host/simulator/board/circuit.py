"""A board without its processor. The stand-ins' request `name` calls a part's `on_name`."""

from __future__ import annotations

import random
import struct
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import cache
from types import ModuleType

from bullcow_host import boards
from bullcow_host.simulator.board.chips import Nvm, Supply
from bullcow_host.simulator.board.display import Display
from bullcow_host.simulator.board.drive import BLANK_SAVES, Drive
from bullcow_host.simulator.board.keys import Keys
from bullcow_host.simulator.board.layers import Panel
from bullcow_host.simulator.board.pins import Pins
from bullcow_host.simulator.board.touch import TouchPanel

BREAKABLE = ("speaker", "pixels", "nvm", "terminalio")
_UNSET_CLOCK = datetime(2000, 1, 1)
_SUPPLY_MV = 3300
_DROPOUT_MV = 100  # What the regulator needs above its output. An estimate.
_BROWN_OUT_MV = 2700
_MODULES = (
    *("analogio", "audiocore", "audioio", "bitmaptools", "board", "busdisplay", "digitalio"),
    *("displayio", "fontio", "keypad", "microcontroller", "neopixel_write", "os", "pwmio"),
    *("storage", "supervisor", "terminalio", "time", "traceback"),
)


class Reset(BaseException):
    """The program has reset the board."""


class Reload(BaseException):
    """The program has asked for code.py to be run again."""


def _supply_mv(battery_mv: int, connected: bool) -> int:
    """A board that runs on with less than its brown-out level is running on a cable."""
    sagged = battery_mv - _DROPOUT_MV
    return _SUPPLY_MV if connected or sagged < _BROWN_OUT_MV else min(_SUPPLY_MV, sagged)


@cache
def _battery_reading(battery_mv: int, connected: bool, full_scale_mv: int) -> int:
    """The ADC's reference is the supply, so its full scale sags with that."""
    full_scale = full_scale_mv * _supply_mv(battery_mv, connected) // _SUPPLY_MV or 1
    return min(65535, -(-battery_mv * 65536 // full_scale))


class Circuit:
    """`broken` names parts from BREAKABLE. `saves` is the save file, or None for a missing one.

    `clock` gives the local time. With none, the board's clock starts in 2000 at each power-on.
    """

    def __init__(
        self,
        board_id: str | ModuleType = "pybadge",
        seed: int | None = None,
        *,
        installed: dict[str, bytes] | None = None,
        saves: bytes | None = BLANK_SAVES,
        nvm: bytes = b"",
        broken: Collection[str] = (),
        version: int = 10,
        usb: bool = False,
        alignment: int = 7,
        clock: Callable[[], datetime] | None = None,
    ) -> None:
        if unknown := set(broken) - set(BREAKABLE):
            raise ValueError(f"cannot break {sorted(unknown)}, only {BREAKABLE}")
        self.board = board = boards.find(board_id)
        self.board_id: str = board.BOARD_IDS[0] if board.BOARD_IDS else "unlisted"
        self.version = version
        self.clock = clock
        absent = {*broken, "audioio"} if board.CHIP.startswith(("rp2", "esp32")) else broken
        self.modules = [name for name in _MODULES if name not in absent]
        if board.DISPLAY_PINS:
            self.modules += ["busio", "fourwire"]
        if board.DVI_PINS:
            self.modules += ["framebufferio", "picodvi"]
        if board.SPEAKER_I2S:
            self.modules += ["audiobusio", "synthio"]
        self.supply = Supply(seed or 0)
        self.nvm = None if "nvm" in broken else Nvm(self.supply, board.CHIP, nvm)
        self.drive = Drive(
            self.supply, saves, installed=installed, alignment=alignment, version=version
        )
        self.drive.plug(usb)
        self.keys = Keys(board, self.supply)
        self.pins = Pins(board, self.supply, broken)
        self.display = Display(board, self.pins)
        self.touch = TouchPanel(board, self.pins, self.supply)
        self.panel = Panel(board.WIDTH, board.HEIGHT)
        self.battery_mv = 4000
        self.printed: list[str] = []
        self.faults: list[str] = []  # Tracebacks.
        self.next_code_file = "", 0  # Its name, and the memory that holds it.
        self.runs = 0  # A program dies when this changes.
        self._fault_start = self._started = 0
        self._random = random.Random(seed)
        self.requests: dict[str, Callable[..., int | None]] = {
            name[3:]: getattr(part, name)
            for part in (self, self.keys, self.pins, self.display, self.panel, self.touch)
            for name in vars(type(part))
            if name.startswith("on_")
        }

    def power_on(self) -> None:
        """Start afresh. Only the chips' contents, the cable and the player's fingers remain."""
        self.supply.restore()
        self.runs += 1
        self._started = self.supply.now
        self.next_code_file = "", 0
        for part in (self.drive, self.keys, self.pins, self.display, self.panel):
            part.power_on()

    def end_program(self) -> None:
        """What CircuitPython does when code.py ends. The display and the drive's owner remain."""
        self.runs += 1
        self.pins.end_program()
        self.keys.power_on()
        self.drive.close_all()  # A next code file that it named stays, for the next program.

    @property
    def supply_mv(self) -> int:
        return _supply_mv(self.battery_mv, self.drive.connected)

    def inputs(self) -> tuple[int, ...]:
        """What the stand-ins can read without a request."""
        keys, connected = self.keys, self.drive.connected
        x, y = keys.stick
        return (
            self.supply.now - self._started,
            connected,
            len(keys.events),
            keys.overflowed,
            x,
            y,
            _battery_reading(self.battery_mv, connected, self.board.BATTERY_FULL_SCALE_MV),
            len(keys.typed),
        )

    def on_fault_begins(self, _: bytes) -> None:
        self._fault_start = len(self.printed)

    def on_fault_ends(self, _: bytes) -> None:
        self.faults.append("".join(self.printed[self._fault_start :]))

    def on_reset(self, _: bytes) -> None:
        if self.drive.host_can_write:
            self.faults.append("microcontroller.reset() while a computer may write the drive\n")
        self.drive.sync()
        raise Reset

    def on_reload(self, _: bytes) -> None:
        raise Reload

    def on_localtime(self, buffer: bytearray) -> None:
        uptime = timedelta(milliseconds=self.supply.now - self._started)
        now = self.clock() if self.clock else _UNSET_CLOCK + uptime
        buffer[:] = struct.pack("<9h", *now.timetuple())

    def on_supply_mv(self, _: bytes) -> int:
        return self.supply_mv if self.board.CHIP == "samd51" else 0

    def on_next_code_file(self, name: bytes, size: int) -> None:
        self.next_code_file = name.decode(), size

    def on_urandom(self, buffer: bytearray) -> None:
        buffer[:] = self._random.randbytes(len(buffer))

    def on_nvm_copy(self, _: bytes) -> int:
        return self.nvm.unit if self.nvm and self.nvm.blob else 0

    def on_read_nvm(self, buffer: bytearray, start: int) -> None:
        assert self.nvm
        buffer[:] = self.nvm.data[start : start + len(buffer)]

    def on_write_nvm(self, data: bytes, start: int) -> None:
        assert self.nvm
        self.nvm.write(start, bytes(data))

    def on_remount(self, _: bytes, readonly: int) -> None:
        self.drive.remount(bool(readonly))

    def on_sync(self, _: bytes) -> None:
        self.drive.sync()

    def on_size(self, path: bytes) -> int:
        return self.drive.size(path.decode())

    def on_open(self, request: bytes) -> int:
        mode, path = request.decode().split(" ", 1)
        return self.drive.open(path, mode)

    def on_read(self, buffer: bytearray, handle: int) -> int:
        data = self.drive.read(handle, len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def on_remaining(self, _: bytes, handle: int) -> int:
        return self.drive.remaining(handle)

    def on_write(self, data: bytes | str, handle: int) -> int:
        return self.drive.write(handle, data.encode() if isinstance(data, str) else bytes(data))

    def on_seek(self, _: bytes, handle: int, offset: int, whence: int) -> int:
        return self.drive.seek(handle, offset, whence)

    def on_flush(self, _: bytes, handle: int) -> None:
        self.drive.flush(handle)

    def on_close(self, _: bytes, handle: int) -> None:
        self.drive.close(handle)
