"""Characters typed in a terminal on the serial console.

Programs that look for modems and printers write there too, such as `AT` and `M105`. They send
whole lines, at once or beginning with a capital or a sign, and those are dropped.
"""

from __future__ import annotations

import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BACKSPACE = "\b"
_DIGITS = "0123456789"
_KEPT = _DIGITS + "abcdefghijklmnopqrstuvwxyz" + BACKSPACE
_ESCAPE, _DELETE, _BELL = "\x1b", "\x7f", "\x07"
_BYTES_A_POLL = 32  # So that a long paste does not hold up the game.
_SEQUENCE_MS = 100  # A terminal sends a sequence at once. A longer gap follows a lone Escape.
_LONGEST_SEQUENCE = 16
_PAUSE_MS = 250  # Longer than any gap in a program's line: ModemManager's are 100 ms.
_MOST_AHEAD = 64  # Nobody types further ahead of the game.
# Where the next byte falls: in plain text, after Escape, in a control sequence, in a string.
_TEXT, _ESCAPED, _CONTROL, _STRING = range(4)
# Who has been sending since the last pause.
_PERSON, _EITHER, _PROGRAM = range(3)


class Keyboard:
    def __init__(self) -> None:
        self._input: Any = sys.stdin
        self._byte = bytearray(1)
        self._state = _TEXT
        self._sender = _PERSON
        self._ahead = ""  # Read, and not yet handed on.
        self._quiet = 0
        self._sequence = b""  # The start of the control sequence that is arriving.
        self.point = 0, 0  # Of the last tap.

    def poll(self, elapsed: int) -> str:
        """The next digit, lower-case letter or BACKSPACE, "TAP", or "". It never waits.

        Ctrl-C does not come this way: CircuitPython acts on it as it arrives.
        """
        for _ in range(_BYTES_A_POLL):
            if not supervisor.runtime.serial_bytes_available:
                return self._hand_on(elapsed)
            if self._ahead and self._state != _TEXT and self._sender == _PERSON:
                return self._hand_on(0)  # Before the tap that this sequence may be.
            self._input.readinto(self._byte)  # `read(1)` would wait for all of a UTF-8 character.
            self._quiet = elapsed = 0
            character = chr(self._byte[0])
            if self._is_text(character):
                self._take(BACKSPACE if character == _DELETE else character)
            elif character == "M" and self._is_click():
                return "TAP"
        return ""

    def _is_click(self) -> bool:
        """A simulator reports a tap as xterm does a click: Escape [ < 0 ; X ; Y M, from 1."""
        parts, self._sequence = self._sequence.split(b";"), b""
        if len(parts) != 3 or parts[0] != b"<0" or not (parts[1].isdigit() and parts[2].isdigit()):
            return False
        self.point = int(parts[1]) - 1, int(parts[2]) - 1
        return True

    def _take(self, character: str) -> None:
        if character.lower() in _KEPT:
            self._ahead += character.lower()
        if character not in _KEPT:
            if character >= " ":
                self._sender = max(self._sender, _EITHER)
            elif self._sender != _PERSON or self._ahead.strip(_DIGITS):  # A code may be pasted.
                self._sender = _PROGRAM
        if self._sender == _PROGRAM or len(self._ahead) > _MOST_AHEAD:
            self._sender, self._ahead = _PROGRAM, ""

    def _hand_on(self, elapsed: int) -> str:
        self._quiet = min(_PAUSE_MS, self._quiet + elapsed)
        if self._quiet >= _SEQUENCE_MS:
            self._state = _TEXT
        if self._quiet == _PAUSE_MS:
            self._sender = _PERSON
        if self._sender != _PERSON or not self._ahead:
            return ""
        character, self._ahead = self._ahead[0], self._ahead[1:]
        return character

    def _is_text(self, character: str) -> bool:
        """Follow the escape sequences of ECMA-48, which arrows and function keys send."""
        state = self._state
        if character == _ESCAPE:
            self._state, self._sequence = _ESCAPED, b""
            return False
        if state == _ESCAPED:
            self._state = _CONTROL if character in "[O" else _STRING if character in "]P" else _TEXT
        elif state == _CONTROL:
            if character >= "@" and character != "[":  # Linux's console sends F1 as Escape [ [ A.
                self._state = _TEXT
            elif len(self._sequence) < _LONGEST_SEQUENCE:
                self._sequence += self._byte
        elif character == _BELL:
            self._state = _TEXT
        return state == _TEXT
