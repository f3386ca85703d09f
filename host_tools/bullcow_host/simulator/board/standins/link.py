"""The line from a VM to the host's `Circuit`, over standard input and output.

On CPython, `interpreter.Link` takes this module's place and calls the circuit directly.

A request is the byte 0xFF, which printed text never holds, then a header, a name, numbers
and data. Each exchange lies between two calls of `getenv`, which Valgrind can count between.
"""

from __future__ import annotations

import gc
import struct
import sys
from os import chdir as chdir
from os import getcwd as getcwd
from os import getenv
from os import stat as stat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BOARD_ID = sys.argv[1]
WIDTH, HEIGHT, NVM_SIZE = [int(word) for word in sys.argv[2:5]]
PINS = sys.argv[5].split()

open_installed: Any = open
# Milliseconds since power-on, USB, key events waiting, overflow, stick x, stick y, battery,
# typed bytes waiting.
inputs: tuple[int, ...] = ()

_ERRORS = (OSError, ValueError, RuntimeError)
_input: Any = open(0, "rb")  # noqa: SIM115
_output: Any = open(1, "wb")  # noqa: SIM115
_reply = bytearray(44)
_outside = False
_print_exception = getattr(sys, "print_exception", None) or __import__("traceback").print_exception


def leave() -> None:
    """What follows, up to the end of the next `ask`, is not the firmware's work."""
    global _outside
    if not _outside:
        _outside = True
        getenv("")


def tell(name: str, data: bytes | bytearray, *numbers: int, answer: bool = False) -> None:
    """A request with no reply. Call `leave` before, and `ask` after."""
    layout = "<BBBBI%ds%dq" % (len(name), len(numbers))
    head = struct.pack(
        layout, 0xFF, answer, len(name), len(numbers), len(data), name.encode(), *numbers
    )
    if len(data) < 64:
        _output.write(head + data)
    else:
        _output.write(head)
        _output.write(data)


def ask(name: str, data: bytes | bytearray = b"", *numbers: int) -> int:
    """Have the circuit act. It may fill `data`, and it may raise."""
    global _outside, inputs
    leave()
    tell(name, data, *numbers, answer=True)
    if _input.readinto(_reply) != len(_reply):
        raise SystemExit  # The power is off.
    if not _reply[0] and _reply[8] | _reply[9] | _reply[10]:
        _input.readinto(data)  # First, so that a MemoryError cannot leave half a reply unread.
    error, result, size = struct.unpack_from("<3i", _reply)
    inputs = struct.unpack_from("<8i", _reply, 12)
    if error:
        cause = _input.read(size).decode() if size else result
    _outside = False
    getenv("")
    if error:
        raise _ERRORS[error - 1](cause)
    return int(result)


def sleep(milliseconds: int) -> None:
    weigh = ask("sleep", b"", milliseconds)
    while weigh:
        weigh = report_heap()


def report_heap() -> int:
    leave()
    gc.collect()
    return ask("heap", b"", gc.mem_alloc())  # type: ignore[attr-defined]


def print_exception(error: BaseException) -> None:
    ask("fault_begins")
    _print_exception(error)
    ask("fault_ends")
