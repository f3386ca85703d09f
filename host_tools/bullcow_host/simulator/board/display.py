"""The display's wiring: its backlight and, where a board file describes it, its bus or cable."""

from __future__ import annotations

from types import ModuleType

from bullcow_host.board_file import display_commands
from bullcow_host.simulator.board.pins import Pins

_WAKE, _SHOW = 0x11, 0x29  # A controller shows nothing until it has had both commands.
_DVI_DEPTHS = {
    **dict.fromkeys(((640, 480), (720, 400)), (1, 2, 4, 8)),
    **dict.fromkeys(((320, 240), (160, 120), (360, 200), (180, 100)), (8, 16, 32)),
}
_SWITCHES_ON = 0.99  # CircuitPython lights a backlight that has no timer only above this.


class Display:
    """What a program sets up here outlives it, up to `release_displays` or a reset."""

    def __init__(self, board: ModuleType, pins: Pins) -> None:
        self._board = board
        self._pins = pins
        self.power_on()

    def power_on(self) -> None:
        self._showing = self._adjustable = bool(self.on_has_display(b""))
        # With a television, CircuitPython has made a display that the game must release.
        self._bus = self._made = not self._board.DISPLAY_PINS
        self.level = 1.0
        self._wires: list[str] = []  # In the order of DISPLAY_PINS, if all is well.

    @property
    def brightness(self) -> float:
        """What the player sees: 0 also if the display was set up wrongly, or not at all."""
        if not self._showing:
            return 0
        return self.level if self._board.BACKLIGHT_DIMS else float(self.level > _SWITCHES_ON)

    def on_has_display(self, _: bytes) -> int:
        return not (self._board.DISPLAY_PINS or self._board.DVI_PINS)

    def on_brightness(self, _: bytes, thousandths: int) -> None:
        if not self._adjustable:
            raise RuntimeError("Brightness not adjustable")
        self.level = thousandths / 1000

    def on_claim_spi(self, pin: bytes) -> None:
        self._pins.claim(pin, "spi")
        self._wires.append(pin.decode())

    def on_open_bus(self, _: bytes) -> None:
        if self._bus:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        self._bus = True
        self._pins.keep("spi")

    def on_claim_display(self, pin: bytes) -> None:
        if pin:
            self._pins.claim(pin, "display")
            self._pins.keep("display")
        self._wires.append(pin.decode())

    def on_start_display(self, sequence: bytes, *shape: int) -> None:
        if self._made:
            raise RuntimeError("Too many displays")
        board = self._board
        commands = {command for command, _ in display_commands(bytes(sequence)) or ()}
        self._made, self._adjustable, self.level = True, bool(self._wires[-1]), 1.0
        self._showing = (
            tuple(self._wires) == board.DISPLAY_PINS
            and shape == (board.WIDTH, board.HEIGHT, *board.DISPLAY_OFFSET, board.DISPLAY_ROTATION)
            and {_WAKE, _SHOW} <= commands
        )

    def on_open_dvi(self, _: bytes, width: int, height: int, depth: int) -> None:
        self.on_open_bus(b"")
        if depth not in _DVI_DEPTHS.get((width, height), ()):
            raise ValueError("Invalid width and height")

    def on_start_dvi(self, _: bytes, *shape: int) -> None:
        """Only the board file's size is simulated, and only in full colour."""
        if self._made:
            raise RuntimeError("Too many displays")
        board = self._board
        self._made, self._adjustable, self.level = True, False, 1.0
        wired = tuple(self._wires) == board.DVI_PINS
        self._showing = wired and shape == (board.WIDTH, board.HEIGHT, 16)

    def on_release_displays(self, _: bytes) -> None:
        self._bus = self._made = self._showing = False
        self._wires = []
        self._pins.release_display()
