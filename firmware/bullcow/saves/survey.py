"""Reads the save file and nvm, and decides which save opens. The host tools ask it too."""

from __future__ import annotations

import struct

from bullcow.saves import record, spare
from bullcow.saves.record import BLOCK, SLOTS, STRIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_MARKS_UNUSED = 3  # Since this format, the slot after a save is never left as zeros.
_FEW_ZEROS = 16  # An erase sets bits all over a block, so one cut short leaves hardly a zero byte.
_SEQUENCE = 7  # Where a record's sequence number lies.
# A block that begins so has another after it.
_FULL_SPILL = struct.pack(record.SPILL_HEADER, record.SPILL_MAGIC, record.SPILL_ROOM)


class Survey:
    """`file` and `nvm` may each be None."""

    def __init__(self, file: BinaryIO | None, nvm: Any) -> None:
        self.saves: list[tuple[int, bytes]] = []  # Format and payload, in the order to try them.
        self.lost = False  # A later save than these was made, and has been damaged or blanked.
        self.slot = SLOTS - STRIDE  # That of the file's newest save,
        self.base = 0, 0  # and its sequence number and checksum.
        self.sequence = 0  # The next save in the file needs a higher number.
        self.standing = spare.COPY  # Anything else says that only nvm has the first of `saves`.
        self.copied = 0  # The number of the file's save that nvm has a copy of.
        self.erases = 0
        if file:
            self._read_file(file)
        if nvm:
            self._read_nvm(nvm)

    def _read_file(self, file: BinaryIO) -> None:
        found = []
        for slot in range(SLOTS):
            content = read_slot(file, slot)
            save = unseal(content)
            if save:
                found.append((save[0], slot, save[1], save[2]))
            elif content.strip(b"\0") and content.strip(b"\xff"):
                self.lost = True  # Unless there is a save to judge by.
        if found:
            found.sort(reverse=True)
            self.saves = [(version, payload) for _, _, version, payload in found]
            self.sequence, self.slot, version, payload = found[0]
            self.base = spare.base_of(payload, self.sequence)
            after = read_slot(file, record.following(self.slot, self.slot))
            self.lost = _was_newer(after, self.sequence, version)

    def _read_nvm(self, nvm: Any) -> None:
        newest = self.sequence
        # 1.0.0 and 1.1.0 kept a record like the file's at the start, numbered with the file's.
        old = unseal(bytes(nvm[0 : 2 * BLOCK]))
        if old:
            self.sequence = max(newest, old[0])
        end = len(nvm) - spare.TRAILER_SIZE
        trailer = bytes(nvm[end : len(nvm)])
        magic, version, standing, length, erases, number, checksum, _ = struct.unpack(
            spare.TRAILER, trailer
        )
        base = number, checksum
        payload = bytes(nvm[max(0, end - length) : end]) if magic == spare.MAGIC else b""
        if spare.seal(payload, standing, erases, base, version).endswith(trailer):
            self.erases = erases
            if standing == spare.COPY and number <= newest:
                self.copied = number
            # A file whose newest save is not the base has moved on, or was put there by someone.
            outlives = not self.saves or (self.lost and newest < number <= newest + SLOTS)
            if outlives or (standing != spare.COPY and base == self.base):
                self.lost = standing == spare.COPY  # The file may have had saves since the copy.
                self._prefer(version, payload, max(standing, spare.AHEAD))
            else:
                self.saves.append((version, payload))
            return
        if magic == spare.MAGIC and standing != spare.COPY and base == self.base:
            self.lost = True
        if old and old[0] > newest and not (self.saves and old[1] < self.saves[0][0]):
            self._prefer(old[1], old[2], spare.AHEAD)
        elif old:
            self.saves.append(old[1:])

    def _prefer(self, version: int, payload: bytes, standing: int) -> None:
        self.saves.insert(0, (version, payload))
        self.standing = standing


def unseal(content: bytes) -> tuple[int, int, bytes] | None:
    """Return (sequence, format, payload), or None for a blank, foreign or damaged record.

    Any bytes after the record are ignored.
    """
    block = content[:BLOCK]
    if not _intact(block, b""):
        return None
    magic, version, length, sequence = struct.unpack_from(record.HEADER, block)
    if magic != record.MAGIC or length > record.ROOM or sequence >> 30:
        return None
    payload = block[record.HEADER_SIZE : record.HEADER_SIZE + length]
    start = BLOCK
    while _continues(block):
        before, block = block, content[start : start + BLOCK]
        if not _intact(block, before):
            return None
        magic, length = struct.unpack_from(record.SPILL_HEADER, block)
        if magic != record.SPILL_MAGIC or length > record.SPILL_ROOM:
            return None
        payload += block[record.SPILL_HEADER_SIZE : record.SPILL_HEADER_SIZE + length]
        start += BLOCK
    return sequence, version - record.SPILLS * (start > BLOCK), payload


def read_slot(file: BinaryIO, slot: int) -> bytes:
    """A slot's record, intact or not."""
    run = [record.read(file, record.offset(slot))]
    while len(run) < record.MOST_BLOCKS and _continues(run[-1]):
        run.append(record.read(file, record.offset(slot, len(run))))
    return b"".join(run)


def _continues(block: bytes) -> bool:
    if len(block) < BLOCK or not block.startswith(record.MAGIC):
        return block.startswith(_FULL_SPILL)
    _, version, length, _ = struct.unpack_from(record.HEADER, block)
    return bool(version >= record.SPILLS and length == record.ROOM)


def _intact(block: bytes, before: bytes) -> bool:
    body, checksum = block[: -record.CHECKSUM], block[-record.CHECKSUM :]
    return len(block) == BLOCK and checksum == record.checksum(body, before)


def _was_newer(content: bytes, newest: int, version: int) -> bool:
    """Whether the slot after the newest intact save held a finished, later one."""
    head = content[:BLOCK]
    if len(head) < BLOCK or head.startswith(record.UNUSED) or unseal(content):
        return False
    if not head.strip(b"\0"):
        return version >= _MARKS_UNUSED
    if not head[-4:].strip(b"\xff"):
        return False  # A power cut came before the checksum, which is written last.
    claimed = struct.unpack_from("<I", head, _SEQUENCE)[0]
    if 0 < claimed <= newest:  # An earlier save, unless its number is what was damaged.
        number = struct.pack("<I", newest + 1)
        return bool(unseal(content[:_SEQUENCE] + number + content[_SEQUENCE + 4 :]))
    return bool(claimed == newest + 1 or head.count(b"\0") >= _FEW_ZEROS)
