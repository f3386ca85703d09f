"""The tick counter, reloading, and the state of USB and of the serial console."""

from __future__ import annotations

from . import link


class Runtime:
    __slots__ = ("autoreload", "display")

    def __init__(self) -> None:
        self.autoreload = True
        self.display = None  # As when no television answered at power-on.

    @property
    def usb_connected(self) -> bool:
        return bool(link.inputs[1])

    @property
    def serial_bytes_available(self) -> int:
        return link.inputs[7]


runtime = Runtime()


def ticks_ms() -> int:
    """Wraps at 2^29, and first 65.5 s after power-on."""
    return (link.inputs[0] + 0x1FFF0000) & 0x1FFFFFFF


def reload() -> None:
    link.ask("reload")


def set_next_code_file(filename: str | bytes | None) -> None:
    """A board keeps all of the name's bytes outside the heap, and reads it up to the first zero."""
    name = filename.encode() if isinstance(filename, str) else filename or b""
    end = name.find(b"\0")
    link.ask("next_code_file", name if end < 0 else name[:end], len(name))
