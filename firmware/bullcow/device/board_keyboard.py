"""A keyboard that is a board's buttons. It shares standard input with the serial console.

Only presses arrive, each as a whole sequence of bytes. CircuitPython repeats a USB keyboard's
held key, which suits the arrows, but a held Enter must not run through screen after screen.
"""

from __future__ import annotations

import sys

import supervisor

from bullcow.device.wiring import WIRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ESCAPE = "\x1b"
_ARROWS = {"A": "UP", "B": "DOWN", "C": "RIGHT", "D": "LEFT"}  # By the end of their sequences.
_NAMED = {"\n": "A", _ESCAPE: "B", "\t": "SELECT", "\b": "\b", "\x7f": "\b"}
_NAMED.update(zip(WIRING.KEYBOARD_EXTRAS, ("UP", "DOWN", "LEFT", "RIGHT", "B")))
_REPEATS = WIRING.KEYBOARD != "built-in"
# The keys that must not repeat. Anywhere, a terminal may send Enter as two bytes.
_ONCE = ("A", "B", "SELECT", "p", "\b") if _REPEATS else ("A",)
_REPEAT_MS = 80  # Repeats come every 50 ms, and no finger is that quick.
_LINE_MS = 150  # Longer than any gap in a program's line: ModemManager's are 100 ms.
_USB_BUFFER = 16  # What does not fit is dropped, even from the middle of a sequence.
_MOST_BYTES = 128  # So that a long paste does not hold up the game.


def _split(text: str) -> list[str]:
    """Each key's bytes."""
    keys = []
    start = 0
    while start < len(text):
        end = start + 1
        if text[start] == _ESCAPE and text[end : end + 1] in ("[", "O"):
            end += 1
            while " " <= text[end : end + 1] < "@":
                end += 1
            end += text[end : end + 1] != _ESCAPE
        elif text[start] == _ESCAPE and text[end : end + 1].isalpha():  # With Alt.
            end += 1
        if not (WIRING.KEYBOARD == "usb" and end == _USB_BUFFER and text[start:end] == _ESCAPE):
            keys.append(text[start:end])
        start = end
    return keys


class BoardKeyboard:
    def __init__(self) -> None:
        self._input: Any = sys.stdin
        self._byte = bytearray(1)
        self._ahead: list[str] = []  # Read, and not yet handed on.
        self._last = ""
        self._doubtful = ""  # It came again: a second press, unless a repeat follows.
        self._quiet = 0
        self._capitals = False  # One has come since the last pause.
        self.point = 0, 0  # Of the last tap.

    def poll(self, elapsed: int) -> str:
        """The next button, digit, lower-case letter or backspace, "TAP", or "". It never waits."""
        self._quiet = min(_LINE_MS, self._quiet + elapsed)
        if not self._ahead:
            self._read()
        if self._quiet >= _REPEAT_MS:
            self._believe()
        return self._ahead.pop(0) if self._ahead else ""

    def _read(self) -> None:
        text = ""
        while supervisor.runtime.serial_bytes_available and len(text) < _MOST_BYTES:
            self._input.readinto(self._byte)
            text += chr(self._byte[0])
        if not text:
            return
        keys = _split(text)
        # A computer that looks for a modem or a printer sends a quick line such as `AT` or `M105`.
        capitals = any(key.isupper() for key in keys if len(key) == 1)
        self._capitals = capitals or (self._capitals and self._quiet < _LINE_MS)
        if self._capitals and "\n" in keys:
            self._quiet = 0
            return
        for key in keys:
            self._take(self._meaning(key))

    def _meaning(self, key: str) -> str:
        if len(key) == 3:
            return _ARROWS.get(key[2], "")
        if key[1:5] == "[<0;" and key[-1] == "M":  # A click, as `Keyboard` explains.
            place = [int(part) - 1 for part in key[5:-1].split(";") if part.isdigit()]
            if len(place) == 2:
                self.point = place[0], place[1]
                return "TAP"
        if len(key) == 1 and key < "\x7f" and (key.isalpha() or key.isdigit()):
            return key.lower()
        return _NAMED.get(key, "")

    def _take(self, key: str) -> None:
        if key != self._last or key not in _ONCE:
            self._believe()
            self._ahead += [key] if key else []
        else:
            self._doubtful = key if self._quiet >= _REPEAT_MS else ""
            if not _REPEATS:
                self._believe()
        self._last, self._quiet = key, 0

    def _believe(self) -> None:
        if self._doubtful:
            self._ahead.append(self._doubtful)
            self._doubtful = ""
