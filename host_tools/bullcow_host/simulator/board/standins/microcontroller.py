"""Pins, nvm, the supply's voltage and the reset line."""

from __future__ import annotations

from . import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Pin:
    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name.encode()


def _claim(pin: Pin, use: str) -> int:
    """Take a pin. The circuit refuses one that is in use or unfit."""
    if not isinstance(pin, Pin):
        raise TypeError("pin must be of type Pin")
    return link.ask("claim_" + use, pin._name)


class _PinUser:
    """What the drivers of one pin share."""

    __slots__ = ("_pin",)
    _pin: Pin | None

    def _ask(self, name: str, *numbers: int) -> int:
        if not self._pin:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return link.ask(name, self._pin._name, *numbers)

    def deinit(self) -> None:
        if self._pin:
            self._ask("release")
            self._pin = None

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


class _ByteArray:
    __slots__ = ()

    def __len__(self) -> int:
        return link.NVM_SIZE

    def _span(self, index: int | slice) -> range:
        bytearray(link.ask("nvm_copy"))  # Some chips work on a copy in the heap.
        if not isinstance(index, slice):
            start = range(len(self))[index]
            return range(start, start + 1)
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return range(len(self))[index]

    def __getitem__(self, index: int | slice) -> int | bytearray:
        span = self._span(index)
        data = bytearray(len(span))
        link.ask("read_nvm", data, span.start)
        return data if isinstance(index, slice) else data[0]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        span = self._span(index)
        if not isinstance(index, slice):
            if not 0 <= value <= 255:
                raise ValueError("Bytes must be between 0 and 255.")
            value = bytes((value,))
        if len(value) != len(span):
            raise ValueError("Slice and value different lengths.")
        if not isinstance(value, (bytes, bytearray)):
            raise NotImplementedError("array/bytes required on right side")
        link.ask("write_nvm", value, span.start)


nvm = _ByteArray() if link.NVM_SIZE else None


class Processor:
    __slots__ = ()

    @property
    def voltage(self) -> float | None:
        return link.ask("supply_mv") / 1000 or None


cpu = Processor()


def reset() -> None:
    link.ask("reset")
