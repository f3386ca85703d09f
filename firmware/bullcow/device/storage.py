"""Keeps saves in rotating slots of one file, with nvm as the second store.

The file is never created, grown, flushed or closed: any of those rewrites the FAT or a
directory, and a power cut then could make the board reformat its drive.
"""

from __future__ import annotations

import os

import microcontroller
import storage
import supervisor

from bullcow.saves.record import BLOCK, FILE_SIZE, PATH, SLOTS, offset, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_BACKUP_GAP = 40  # File saves between copies to nvm, which wears out ten times sooner.


class Store:
    def __init__(self) -> None:
        self.held = False  # The drive is ours to write, so it is read-only to a computer.
        self.soiled = False  # Some slot holds bytes that are no save.
        self.last = b""  # The newest payload known to be stored.
        self._file: BinaryIO | None = None
        self._sequence = self._backup_due = 0
        self._good = self._slot = SLOTS - 1

    def load(self) -> list[tuple[int, int, bytes]]:
        """Every intact record as (sequence, format, payload), newest first."""
        found = []
        try:
            with open(PATH, "rb") as file:
                for slot in range(SLOTS):
                    file.seek(offset(slot))
                    record = self._check(file.read(BLOCK))
                    if record:
                        found.append(record)
                        if record[0] == self._sequence:
                            self._good = self._slot = slot
        except OSError:
            pass
        nvm = microcontroller.nvm
        record = self._check(bytes(nvm[0:BLOCK])) if nvm else None
        self._backup_due = _BACKUP_GAP
        if record:
            found.append(record)
            self._backup_due += record[0]
        return sorted(found, reverse=True)

    def _check(self, block: bytes) -> tuple[int, int, bytes] | None:
        record = unseal(block)
        if record:
            self._sequence = max(self._sequence, record[0])
        elif block.strip(b"\0") and block.strip(b"\xff"):
            self.soiled = True
        return record

    def save(self, payload: bytes, final: bool) -> str:
        """Store `payload`; `final` says that it is worth wearing nvm. Returns any trouble."""
        if payload == self.last:
            return ""
        self._sequence += 1
        block = seal(payload, self._sequence)
        # A second try takes the next slot, so that one worn sector loses no save.
        trouble = self._write_file(block) and self._write_file(block)
        if not trouble:
            self.last = payload
        nvm = microcontroller.nvm
        if final and (trouble or self._sequence >= self._backup_due):
            self._backup_due = 1 << 29  # One backup for each power-on.
            try:
                if nvm:
                    nvm[0:BLOCK] = block
                    if bytes(nvm[0:BLOCK]) == block:
                        self.last = payload
            except RuntimeError:
                pass
        return (
            "Cannot save" if trouble and (not nvm or (final and self.last != payload)) else trouble
        )

    def _write_file(self, block: bytes) -> str:
        try:
            if not self._file:
                if supervisor.runtime.usb_connected:
                    return "USB: saves at game end"
                if os.stat(PATH)[6] < FILE_SIZE:
                    return "Bad save file: flash again"
                storage.remount("/", readonly=False)
                self.held = True
                self._file = open(PATH, "r+b")  # noqa: SIM115
            # After failed writes, still keep off the slot that holds the last good save.
            self._slot = (self._slot + 1 + ((self._slot + 1) % SLOTS == self._good)) % SLOTS
            self._file.seek(offset(self._slot))
            self._file.write(block)
            os.sync()
            self._file.seek(offset(self._slot))
            if self._file.read(BLOCK) == block:
                self._good = self._slot
                return ""
        except RuntimeError:  # A computer had the drive, and the board has not let it go.
            return "USB: saves at game end"
        except OSError:
            if not self.held:
                return "No save file: flash again"
        return "A save failed"

    def wanted(self) -> bool:
        """Whether a computer is waiting for the drive. Only a reset gives it back."""
        return self.held and supervisor.runtime.usb_connected
