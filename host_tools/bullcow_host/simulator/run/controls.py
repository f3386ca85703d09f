"""Working a virtual handheld from outside, whichever interpreter runs its firmware."""

from __future__ import annotations

from abc import ABC, abstractmethod
from ast import literal_eval
from datetime import date, datetime, time
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

from bullcow_host.describe import Description
from bullcow_host.errors import CommandError
from bullcow_host.simulator.board.chips import PowerCut
from bullcow_host.simulator.board.circuit import Circuit, Reload, Reset
from bullcow_host.simulator.board.keys import KEYSTROKE_MS
from bullcow_host.simulator.board.layers import Layer
from bullcow_host.simulator.board.pins import Tone
from bullcow_host.simulator.board.touch import TAP_MS
from bullcow_host.simulator.run.state import NVM, SAVES, StateFolder

if TYPE_CHECKING:
    from PIL.Image import Image

    from bullcow_host.simulator.run.painter import Painter

IDLE_MS = 20  # The firmware sleeps at least this long when it has nothing to do.
_SETTLE_TURNS = 50_000
_RESTARTS = 20
ENDINGS = PowerCut, Reset, Reload

_Self = TypeVar("_Self", bound="Controls")


@lru_cache(maxsize=32768)
def _literal(meaning: bytes) -> Any:
    return literal_eval(meaning.decode())


@lru_cache(maxsize=1024)
def _described(meanings: tuple[bytes, ...]) -> Description:
    return Description([_literal(meaning) for meaning in meanings])


class FirmwareError(CommandError):
    """The firmware raised, or never came to rest. The message holds any traceback."""


class Stop(Enum):
    """Why a program is no longer running."""

    RESET = auto()
    CUT = auto()
    FINISHED = auto()
    RELOAD = auto()

    @classmethod
    def of(cls, ending: BaseException | None) -> Stop:
        """What one of ENDINGS means. After a reset, a `finally` block finds the power off."""
        if isinstance(ending, Reload):
            return cls.RELOAD
        while ending and not isinstance(ending, Reset):
            ending = ending.__context__
        return cls.RESET if ending else cls.CUT


class Controls(ABC):
    """`options` are those of `Circuit`. With `strict`, a printed traceback raises FirmwareError."""

    def __init__(
        self,
        board_id: str | ModuleType,
        seed: int | None,
        state: Path | str | None,
        installed: dict[str, bytes],
        strict: bool,
        **options: Any,
    ) -> None:
        self.resets = 0
        self.turns = 0
        self.running = False  # False once code.py has ended.
        self._strict = strict
        self._wake = self._reported = self._writes = 0
        self._painter: Painter | None = None
        self._state = None if state is None else StateFolder(Path(state))
        try:
            for option, name in (("saves", SAVES), ("nvm", NVM)):
                if self._state and (content := self._state.read(name)):
                    options.setdefault(option, content)
            self.circuit = Circuit(board_id, seed, installed=installed, **options)
            self.board = self.circuit.board
            self._finish_turn(self._boot())
            self.settle()
        except BaseException:
            self.close()
            raise

    @abstractmethod
    def _start(self) -> int | Stop:
        """Run code.py up to its first sleep, and return that sleep's milliseconds."""

    @abstractmethod
    def _resume(self) -> int | Stop:
        """Run on to the next sleep."""

    @abstractmethod
    def _kill(self) -> None:
        """End the program, if any, so that nothing it does has an effect."""

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._kill()
        self.running = False
        if self._state:
            self._state.close()

    # Hands.

    def down(self, key: str) -> None:
        self.circuit.keys.move(key, True)

    def up(self, key: str) -> None:
        self.circuit.keys.move(key, False)

    def stick(self, x: float, y: float) -> None:
        """Lean the stick: each axis runs from -1 (left, up) to 1."""
        self.circuit.keys.lean(x, y)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key, 0)

    def hold(self, key: str, milliseconds: int) -> None:
        end = self.now + max(milliseconds, self.circuit.keys.least_ms(key))
        self.down(key)
        try:
            self.step()
            self.advance(end - self.now)
        finally:
            self.up(key)
        self.settle()

    def send(self, text: str | bytes) -> None:
        """Put text on the serial console, for the firmware to read when it next runs."""
        self.circuit.keys.typed += text.encode() if isinstance(text, str) else text

    def type(self, text: str) -> None:
        """Type on the serial console, and settle after each character."""
        for character in text:
            self.send(character)
            self.step()
            self.advance(KEYSTROKE_MS if self.board.KEYBOARD else 0)
            self.settle()

    def touch(self, x: int, y: int, milliseconds: int = TAP_MS) -> None:
        """Tap a pixel of the display, for the firmware to find when it next runs.

        Only a resistive screen can tell how long the finger stays.
        """
        if self.board.TOUCH_PINS:
            self.circuit.touch.press(x, y, milliseconds)
        else:
            self.send(f"\x1b[<0;{x + 1};{y + 1}M")

    def tap(self, x: int, y: int) -> None:
        self.touch(x, y)
        self.step()
        self.advance(2 * TAP_MS if self.board.TOUCH_PINS else 0)
        self.settle()

    def plug(self, connected: bool) -> None:
        self.circuit.drive.plug(connected)

    def set_date(self, day: date) -> None:
        """Set the clock to noon of that day. It stays there, through power cuts too."""
        self.circuit.clock = lambda: datetime.combine(day, time(12))

    def power(self) -> None:
        """Cut the power without warning, and start again."""
        self._finish_turn(Stop.CUT)
        self.settle()

    def reload(self) -> None:
        """Run code.py again without a reset, as CircuitPython does after a change to the drive."""
        self._finish_turn(Stop.RELOAD)
        self.settle()

    # Time.

    def step(self) -> int:
        """Finish the firmware's sleep and run one turn. Returns the length of its next sleep."""
        circuit = self.circuit
        if circuit.supply.now < self._wake:
            circuit.supply.now = self._wake
        self.turns += 1
        circuit.keys.tick()
        try:
            circuit.drive.tick()
        except PowerCut:
            return self._finish_turn(Stop.CUT)
        return self._finish_turn(self._resume() if self.running else IDLE_MS)

    def advance(self, milliseconds: int) -> None:
        end = self.now + milliseconds
        while self._wake <= end:
            self.step()
        self.circuit.supply.now = max(self.now, end)

    def settle(self) -> None:
        """Run until the firmware is idle and has read every key."""
        keys = self.circuit.keys
        for _ in range(_SETTLE_TURNS):
            waiting = keys.unread
            # Keys that a whole idle turn leaves unread are not going to be read.
            if self.step() >= IDLE_MS and keys.unread in (0, waiting):
                return
        raise FirmwareError(f"the firmware is still busy after {_SETTLE_TURNS} turns.")

    def _boot(self) -> int | Stop:
        self._kill()
        self.circuit.power_on()
        for key in list(self.circuit.keys.held):  # A real start outlasts the press that caused it.
            self.up(key)
        self.running = True
        return self._start() if "code.py" in self.circuit.drive.installed else Stop.FINISHED

    def _finish_turn(self, outcome: int | Stop) -> int:
        restarts = 0
        while isinstance(outcome, Stop):
            if outcome is Stop.FINISHED:
                outcome = self._halt()
            elif (restarts := restarts + 1) > _RESTARTS:
                self.running = False
                raise FirmwareError("the firmware resets again and again as it starts.")
            elif outcome is Stop.RELOAD:
                outcome = self._halt()
                if not isinstance(outcome, Stop):
                    self.running = True
                    outcome = self._start()
            else:
                self.resets += outcome is Stop.RESET
                outcome = self._boot()
        circuit = self.circuit
        self._wake = circuit.supply.now + (outcome or 1)  # Even a turn with no sleep takes time.
        if self._state:
            self._persist(self._state)
        if self._strict and len(circuit.faults) > self._reported:
            faults, self._reported = circuit.faults[self._reported :], len(circuit.faults)
            raise FirmwareError("the firmware raised:\n" + "".join(faults).rstrip())
        return outcome

    def _halt(self) -> int | Stop:
        self._kill()
        self.running = False
        try:
            self.circuit.end_program()
        except PowerCut:
            return Stop.CUT
        return IDLE_MS

    def _persist(self, state: StateFolder) -> None:
        drive, nvm = self.circuit.drive, self.circuit.nvm
        writes = drive.flash.writes + (nvm.writes if nvm else 0)
        if writes != self._writes:
            self._writes = writes
            if saves := drive.saves:
                state.write(SAVES, saves)
            if nvm:
                state.write(NVM, bytes(nvm.data))

    # Eyes and ears.

    @property
    def now(self) -> int:
        """Virtual milliseconds since this handheld was made."""
        return self.circuit.supply.now

    @property
    def notice(self) -> str:
        """Any trouble with the state folder, in a line."""
        return self._state.notice if self._state else ""

    @property
    def console(self) -> str:
        return "".join(self.circuit.printed)

    @property
    def leds(self) -> list[tuple[int, int, int]]:
        return self.circuit.pins.leds

    @property
    def tone(self) -> Tone | None:
        return self.circuit.pins.tone

    @property
    def tones(self) -> list[Tone]:
        """Every tone heard so far."""
        return self.circuit.pins.tones

    @property
    def brightness(self) -> float:
        return self.circuit.display.brightness

    @property
    def battery_mv(self) -> int:
        return self.circuit.battery_mv

    @battery_mv.setter
    def battery_mv(self, millivolts: int) -> None:
        self.circuit.battery_mv = millivolts

    @property
    def refreshes(self) -> int:
        return self.circuit.panel.refreshes

    @property
    def redrawn(self) -> int:
        """The pixels that a board would have sent in the last refresh."""
        return self.circuit.panel.redrawn

    def layers(self) -> list[Layer]:
        """What was on screen at the last refresh, bottom first."""
        return list(self.circuit.panel.picture.layers.values())

    def describe(self) -> Description:
        """What the screen's parts said of themselves at the last refresh."""
        return _described(tuple(self.circuit.panel.picture.meanings))

    def frame(self) -> Image:
        """The screen at full brightness."""
        if not self._painter:
            from bullcow_host.simulator.run.painter import Painter  # Blinka is slow to import.

            self._painter = Painter(*self.circuit.panel.size)
        return self._painter.paint(self.circuit.panel.picture)
