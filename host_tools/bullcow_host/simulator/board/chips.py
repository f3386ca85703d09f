"""Flash memory that wears, sticks and tears when the power goes."""

from __future__ import annotations

import random

_NVM_STALL_MS = 250
_SECTOR_STALL_MS = 60


class PowerCut(BaseException):
    """The power went. `except Exception` misses it, and no chip acts until `Supply.restore`."""


class Supply:
    """The power and the clock that the chips share. It numbers the moments when a cut can fall."""

    def __init__(self, seed: int = 0) -> None:
        self.on = True
        self.now = 0  # Milliseconds.
        self.steps = 0  # Moments passed so far.
        self.random = random.Random(seed)  # Decides which bits a cut tears.
        self._cut_at: int | None = None

    def cut_after(self, steps: int | None) -> None:
        """Let that many more moments pass, and cut at the next. None cancels."""
        self._cut_at = None if steps is None else self.steps + steps

    def restore(self) -> None:
        self.on = True

    def check(self) -> None:
        if not self.on:
            raise PowerCut

    def spend(self, steps: int) -> int | None:
        """Pass some moments. If the power goes in one of them, say in which."""
        self.check()
        if self._cut_at is None or self._cut_at >= self.steps + steps:
            self.steps += steps
            return None
        reached = self._cut_at - self.steps
        self.steps, self._cut_at, self.on = self._cut_at, None, False
        return reached


class Flash:
    """NOR flash: erasing sets a whole unit's bits, and programming can only clear bits."""

    def __init__(
        self, supply: Supply, data: bytes, unit: int, page: int, stall: int = _SECTOR_STALL_MS
    ) -> None:
        self.data = bytearray(data)
        self.unit = unit
        self.erases: dict[int, int] = {}  # By unit number.
        self.stuck: dict[int, int] = {}  # Address -> bits that stay 1.
        self.failing = False  # Writes change nothing, and nothing says so.
        self.writes = 0
        self._supply = supply
        self._page = page
        self._stall = stall

    def rewrite(self, number: int, content: bytes) -> None:
        """Erase a unit, then program it. A cut can fall before or during the erase."""
        start = number * self.unit
        reached = self._supply.spend(2)
        if reached != 0 and not self.failing:
            self.erases[number] = self.erases.get(number, 0) + 1
            self.writes += 1
            old = self.data[start : start + self.unit]
            blank = b"\xff" * self.unit
            self.data[start : start + self.unit] = self._partly_set(old) if reached else blank
        self._supply.check()
        self._supply.now += self._stall
        self.program(start, content)

    def program(self, start: int, content: bytes) -> None:
        """Program pages in rising order. A cut can fall before, inside or after each."""
        pages = -(-len(content) // self._page)
        reached = self._supply.spend(2 * pages + 1)
        if reached is not None:
            done = reached // 2 * self._page
            torn = self._partly_set(content[done : done + self._page]) if reached & 1 else b""
            content = content[:done] + torn
        if not self.failing:
            self.writes += 1
            end = start + len(content)
            bits = int.from_bytes(self.data[start:end], "big") & int.from_bytes(content, "big")
            self.data[start:end] = bits.to_bytes(len(content), "big")
            for address, mask in self.stuck.items():
                if start <= address < end:
                    self.data[address] |= mask
        self._supply.check()

    def _partly_set(self, content: bytes | bytearray) -> bytes:
        noise = self._supply.random.getrandbits(8 * len(content))
        return (int.from_bytes(content, "big") | noise).to_bytes(len(content), "big")


class Nvm(Flash):
    """`microcontroller.nvm`: one erase unit. `content` is what an earlier program left.

    An ESP32's is one blob in a store, which is deleted and then written whole. Absent, it is zeros.
    """

    def __init__(self, supply: Supply, chip: str = "samd51", content: bytes = b"") -> None:
        self._appends = chip.startswith("rp2")
        self.blob = chip == "esp32"
        size, page = (4096, 256) if self._appends else (8192, 512)
        blank = b"\0" if self.blob else b"\xff"
        super().__init__(supply, content[:size].ljust(size, blank), size, page, _NVM_STALL_MS)
        self.refusing = False  # Writes raise.

    def write(self, start: int, content: bytes) -> None:
        self._supply.check()
        if self.refusing:
            raise RuntimeError("Unable to write to nvm.")
        end = start + len(content)
        if self._appends and not self.data[start:end].strip(b"\xff"):
            self.program(start, content)
            return
        writes = self.writes
        try:
            self.rewrite(0, bytes(self.data[:start] + content + self.data[end:]))
        except PowerCut:
            if self.blob and self.writes != writes:
                self.data[:] = bytes(self.unit)
            raise
