"""The keys, the stick, the queue that `keypad` fills in the background, and typed text."""

from __future__ import annotations

from collections import deque
from types import ModuleType

from bullcow_host.errors import InputError
from bullcow_host.simulator.board.chips import Supply

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")
CENTER = 32768
_QUEUE_SIZE = 64
# What a board's own keyboard sends, how many bytes it can hold, and how a USB one repeats.
_SENT = dict(zip(KEYS, b"\x1b[A \x1b[B \x1b[D \x1b[C \r \x1b p \t".split(b" "), strict=True))
_BUFFERS = {"built-in": 32, "usb": 16, "terminal": 256}
_FIRST_REPEAT_MS, _REPEAT_MS = 500, 50
KEYSTROKE_MS = 150  # The least time from one press on a keyboard to the next.
_LONG_PRESS_MS = 600


class Keys:
    def __init__(self, board: ModuleType, supply: Supply) -> None:
        self._board = board
        self._supply = supply
        self.held: set[str] = set()
        self.stick = CENTER, CENTER
        self.power_on()

    def power_on(self) -> None:
        self.events: deque[int] = deque()  # Key number * 2 + pressed.
        self.overflowed = False
        self.typed = bytearray()  # Waiting on the serial console.
        self._scanned: list[str] = []  # By key number.
        self._inverted = False
        self._repeating, self._repeats_at = b"", 0

    @property
    def unread(self) -> int:
        return len(self.events) + len(self.typed)

    def move(self, key: str, down: bool) -> None:
        if key not in KEYS:
            raise InputError(f"unknown key {key!r}. Use one of {' '.join(KEYS)}.")
        board = self._board
        if down == (key in self.held):
            return
        self.held ^= {key}
        key = self._stand_ins().get(key, key)
        if key not in board.KEYS and board.KEYBOARD:
            self._repeating = _SENT[key] if down and board.KEYBOARD != "built-in" else b""
            self._repeats_at = self._supply.now + _FIRST_REPEAT_MS
            self._strike(_SENT[key] if down else b"")
        elif key not in board.KEYS and board.STICK:
            self.lean(
                ("RIGHT" in self.held) - ("LEFT" in self.held),
                ("DOWN" in self.held) - ("UP" in self.held),
            )
        elif key in self._scanned:
            self._queue(self._scanned.index(key), down != self._inverted)

    def least_ms(self, key: str) -> int:
        """How long a press of this key has to take."""
        if key in self._stand_ins():
            return _LONG_PRESS_MS
        return KEYSTROKE_MS if self._board.KEYBOARD and key not in self._board.KEYS else 0

    def _stand_ins(self) -> dict[str, str]:
        """The key to hold for each that the board lacks."""
        caps = self._board.KEY_CAPS
        held = {f"HOLD {caps[0]}": "A", f"HOLD {caps[1]}": "B"}
        pairs = zip(("SELECT", "START"), caps[2:], strict=True)
        return {key: held[cap] for key, cap in pairs if cap in held}

    def _strike(self, sent: bytes) -> None:
        self.typed += sent[: max(0, _BUFFERS[self._board.KEYBOARD] - len(self.typed))]

    def tick(self) -> None:
        while self._repeating and self._supply.now >= self._repeats_at:
            self._strike(self._repeating)
            self._repeats_at += _REPEAT_MS

    def lean(self, x: float, y: float) -> None:
        x, y = (max(0, min(65535, round(CENTER + CENTER * axis))) for axis in (x, y))
        self.stick = x, y

    def _queue(self, number: int, pressed: bool) -> None:
        if len(self.events) < _QUEUE_SIZE:
            self.events.append(number << 1 | pressed)
        else:  # It is the new event that a board drops.
            self.overflowed = True

    def on_scan_pins(self, pins: bytes, value_when_pressed: int) -> None:
        wired = dict(zip(self._board.KEY_PINS, self._board.KEYS, strict=False))
        self._scanned = [wired.get(pin, "") for pin in pins.decode().split()]
        self._inverted = bool(value_when_pressed)
        self.on_rescan_keys(b"")

    def on_scan_register(self, pins: bytes, count: int, value_when_pressed: int) -> None:
        if tuple(pins.decode().split()) == self._board.KEY_REGISTER:
            self._scanned = list(self._board.KEYS[:count])
        self._inverted = not value_when_pressed
        self.on_rescan_keys(b"")

    def on_rescan_keys(self, _: bytes) -> None:
        for number, key in enumerate(self._scanned):
            if (key in self.held) != self._inverted:
                self._queue(number, True)

    def on_next_key(self, _: bytes) -> int:
        return self.events.popleft()

    def on_clear_keys(self, _: bytes) -> None:
        self.events.clear()
        self.overflowed = False

    def on_read_console(self, buffer: bytearray) -> int:
        size = len(buffer)
        if size > len(self.typed):
            raise RuntimeError("a board would wait here until more is typed")
        buffer[:] = self.typed[:size].replace(b"\r", b"\n")
        del self.typed[:size]
        return size
