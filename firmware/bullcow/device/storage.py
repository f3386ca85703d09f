"""Keeps saves in rotating slots of one file, with nvm as the second store.

The file is never created, grown, flushed or closed: any of those rewrites the FAT or a
directory, and a power cut then could make the board reformat its drive.
"""

from __future__ import annotations

import os

import microcontroller
import supervisor

from bullcow.device import drive
from bullcow.device.clock import Clock
from bullcow.saves.record import (
    BLOCK,
    FILE_SIZE,
    LARGEST_RECORD,
    PATH,
    SLOTS,
    claim,
    read_slot,
    seal,
    unseal,
    write_slot,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# What came of a save. All but the first are troubles, and all but the last still keep final saves.
SAVED, ON_USB, NO_FILE, SHORT_FILE, WRITE_FAILED, CANNOT_SAVE = range(6)

_BACKUP_GAP = 40  # File saves between copies to nvm, which wears out ten times sooner.
_NEVER = 1 << 29
# Neighbouring slots' blocks can share an erase sector, so a save keeps two slots from the last.
_STRIDE = 3
_FURTHEST_CLAIM = 1 << 16  # A damaged record that claims to be further ahead has a damaged number.
_MARK = 4  # In nvm, a copy of a record's last bytes marks it as saved ahead of a reset.
_STEADY_HOST_MS = 20000  # A computer that puts idle devices to sleep does so sooner than this.


class Store:
    def __init__(self) -> None:
        self.soiled = False  # Some slot holds bytes that are no save.
        self.newest_lost = False  # A damaged record outranks those loaded, until the next save.
        self.last = b""  # The newest payload known to be stored.
        self._file: BinaryIO | None = None
        self._sequence = self._backup_due = 0
        self._claims: list[int] = []  # The sequence numbers on damaged records.
        self._good = self._slot = SLOTS - _STRIDE
        self._stranded = self._just_reset = False
        self._clock = Clock()
        self._age = 0

    def load(self) -> list[tuple[int, int, bytes]]:
        """Every intact record as (sequence, format, payload), newest first."""
        found = []
        try:
            with open(PATH, "rb") as file:
                for slot in range(SLOTS):
                    record = self._check(read_slot(file, slot))
                    if record:
                        found.append(record)
                        if record[0] == self._sequence:
                            self._good = self._slot = slot
        except OSError:
            pass
        nvm = microcontroller.nvm
        content = bytes(nvm[0 : LARGEST_RECORD + _MARK]) if nvm else b""
        record = self._check(content)
        self._backup_due = _BACKUP_GAP
        if record:
            found.append(record)
            self._backup_due += record[0]
            if record[0] == self._sequence:
                self._just_reset = content == _marked(seal(record[2], record[0], record[1]))
        newest = self._sequence
        for claimed in self._claims:
            if newest < claimed <= newest + _FURTHEST_CLAIM:
                self.newest_lost = True
                self._sequence = max(self._sequence, claimed)  # The next save outranks it.
        return sorted(found, reverse=True)

    def _check(self, content: bytes) -> tuple[int, int, bytes] | None:
        record = unseal(content)
        if record:
            self._sequence = max(self._sequence, record[0])
        elif content[:BLOCK].strip(b"\0") and content[:BLOCK].strip(b"\xff"):
            self.soiled = True
            self._claims.append(claim(content))
        return record

    def save(self, payload: bytes, final: bool) -> int:
        """Store up to LARGEST_PAYLOAD bytes. `final` says that they are worth wearing nvm."""
        if payload == self.last and not self.newest_lost:
            return SAVED
        record = seal(payload, self._sequence + 1)
        self._sequence += 1
        # A second try takes another slot, so that one worn sector loses no save.
        outcome = self._write_file(record) and self._write_file(record)
        stored = outcome == SAVED
        # A pulled cable leaves the drive with the computer. Until a reset, nvm takes every save.
        unplugged = outcome == ON_USB and not (supervisor.runtime.usb_connected or self._just_reset)
        due = unplugged or (final and (not stored or self._sequence >= self._backup_due))
        if due:
            self._backup_due = _NEVER  # One backup for each power-on.
            stored = _write_nvm(_marked(record) if unplugged else record) or stored
        self._stranded = unplugged and stored
        if stored:
            self.last = payload
            self.newest_lost = False
        elif due or not microcontroller.nvm:
            return CANNOT_SAVE
        return SAVED if unplugged else outcome

    def _write_file(self, record: bytes) -> int:
        try:
            if not self._file:
                if supervisor.runtime.usb_connected:
                    return ON_USB
                if os.stat(PATH)[6] < FILE_SIZE:
                    return SHORT_FILE
                if not drive.take():
                    return ON_USB
                self._file = open(PATH, "r+b")  # noqa: SIM115
            self._slot = (self._slot + _STRIDE) % SLOTS
            while abs(self._slot - self._good) <= 1:  # Only failed writes come round to it.
                self._slot = (self._slot + _STRIDE) % SLOTS
            write_slot(self._file, self._slot, record)
            os.sync()
            if read_slot(self._file, self._slot) == record:
                self._good = self._slot
                return SAVED
        except OSError:
            if not drive.held:
                return NO_FILE
        return WRITE_FAILED

    def wanted(self) -> bool:
        """Whether a computer is waiting for the drive. Only a reset gives it back. Ask often."""
        connected = supervisor.runtime.usb_connected
        if self._just_reset and connected:
            self._age += self._clock.lap()
            self._just_reset = self._age < _STEADY_HOST_MS
        return drive.wanted()

    def stranded(self) -> bool:
        """Whether the cable has been pulled, so that only a reset wins the drive back.

        No save is lost meanwhile, so reset where the player will miss nothing. A sleeping computer
        looks the same. If one takes the drive again and dozes off, the game is not reset twice.
        """
        return self._stranded and not supervisor.runtime.usb_connected

    def win_back(self) -> None:
        if self.stranded():
            microcontroller.reset()


def _marked(record: bytes) -> bytes:
    return record + bytes(LARGEST_RECORD - len(record)) + record[-_MARK:]


def _write_nvm(content: bytes) -> bool:
    nvm = microcontroller.nvm
    if not nvm:
        return False
    try:
        nvm[0 : len(content)] = content
    except RuntimeError:
        return False
    return bytes(nvm[0 : len(content)]) == content
