"""Keeps saves in rotating slots of one file, and in nvm whenever the file cannot be written.

The file is never created, grown, flushed or closed: any of those rewrites the FAT or a
directory, and a power cut then could make the board reformat its drive.
"""

from __future__ import annotations

import os
from binascii import crc32

import microcontroller
import supervisor

from bullcow.device import drive
from bullcow.device.flash_cache import ONE_CHIP
from bullcow.saves import record, spare
from bullcow.saves.record import FILE_SIZE, PATH
from bullcow.saves.spare import AHEAD, COPY, RESTARTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from bullcow.saves.survey import Survey

# What came of a save. All but the first are troubles, and all but the last still keep final saves.
SAVED, ON_USB, NO_FILE, SHORT_FILE, WRITE_FAILED, CANNOT_SAVE = range(6)

_COPY_GAP = 40  # File saves between copies to nvm, which wears out sooner.
_NEVER = 1 << 29
_WORN = 80000 if ONE_CHIP else 8000  # Four fifths of nvm's rated erases.


class Store:
    """Call `load` first."""

    def __init__(self) -> None:
        self.last = 0  # The CRC of the newest payload known to be stored.
        self._file: BinaryIO | None = None
        self._stranded = False  # That is in nvm because a computer took the drive.

    def load(self) -> Survey:
        from bullcow.saves.survey import Survey  # Needed only now, so it is not kept.

        try:
            with open(PATH, "rb") as file:
                found = Survey(file, microcontroller.nvm)
        except OSError:
            found = Survey(None, microcontroller.nvm)
        self._good = self._slot = found.slot
        self._sequence, self._base = found.sequence, found.base
        self._standing, self._erases = found.standing, found.erases
        self._copy_due = found.copied + _COPY_GAP
        return found

    def save(self, payload: bytes, final: bool) -> int:
        """Store up to LARGEST_PAYLOAD bytes. A worn nvm takes only those that are `final`."""
        changed, behind = crc32(payload) != self.last, self._standing != COPY
        if not (changed or behind):
            return SAVED
        self._stranded = False
        # A second try takes another slot, so that one worn sector loses no save.
        outcome = self._write_file(payload) and self._write_file(payload)
        if outcome == SAVED:
            self.last, self._standing = crc32(payload), COPY
            # Left ahead of an earlier file, nvm would outrank a backup of that file.
            if behind or (final and self._sequence >= self._copy_due):
                self._copy_due = _NEVER  # One copy for each power-on.
                self._write_nvm(payload, COPY)
            return SAVED
        if changed:
            if self._erases >= _WORN and not final:
                return outcome
            # A computer that is awake shows that it is not one that keeps suspending the board.
            standing = AHEAD if supervisor.runtime.usb_connected else max(AHEAD, self._standing)
            if not self._write_nvm(payload, standing):
                return CANNOT_SAVE
        self._stranded = outcome == ON_USB
        return SAVED if self._stranded else outcome

    def stranded(self) -> bool:
        """Whether the cable has been pulled, so that only a reset wins the drive back.

        A sleeping computer looks the same. If one takes the drive again and dozes off, the game
        is not reset twice.
        """
        return self._stranded and self._standing == AHEAD and not supervisor.runtime.usb_connected

    def win_back(self, payload: bytes) -> None:
        """Call this straight after a save, where the player will miss nothing."""
        if self.stranded() and self._write_nvm(payload, RESTARTED):
            microcontroller.reset()

    def _write_file(self, payload: bytes) -> int:
        try:
            if not self._file:
                if supervisor.runtime.usb_connected:
                    return ON_USB
                if os.stat(PATH)[6] < FILE_SIZE:
                    return SHORT_FILE
                if not drive.take():
                    return ON_USB
                self._file = open(PATH, "r+b")  # noqa: SIM115
            run = record.blocks(payload, self._sequence + 1)
            self._sequence += 1
            self._slot = record.following(self._slot, self._good)
            record.write_slot(self._file, self._slot, run, self._good)
            os.sync()
            if record.holds(self._file, self._slot, run):
                self._good, self._base = self._slot, spare.base_of(payload, self._sequence)
                return SAVED
        except OSError:
            if not drive.held:
                return NO_FILE
        return WRITE_FAILED

    def _write_nvm(self, payload: bytes, standing: int) -> bool:
        nvm = microcontroller.nvm
        if not nvm:
            return False
        content = spare.seal(payload, standing, self._erases + 1, self._base)
        start = len(nvm) - len(content)
        self._erases += 1
        try:
            nvm[start : len(nvm)] = content
        except (RuntimeError, OSError, MemoryError):  # An ESP32 copies all of nvm to the heap.
            return False
        for at in range(0, len(content), record.BLOCK):
            piece = content[at : at + record.BLOCK]
            if bytes(nvm[start + at : start + at + len(piece)]) != piece:
                return False
        self.last, self._standing = crc32(payload), standing
        return True
