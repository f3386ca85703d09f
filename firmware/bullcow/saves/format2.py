"""Converts a payload of format 2, which bullcow 1.1.0 wrote, or of format 1, to format 3.

Only the shape is checked here. Decoding checks the rest.
"""

from __future__ import annotations

import struct

from bullcow.core.game.game import HEAD, NOTES_BYTES
from bullcow.core.records.records import DAYS_PLAYED, PAGE, PER_GRADE, SIZE, duel_row, field
from bullcow.saves import encode
from bullcow.saves.decode import need
from bullcow.session import LEVEL
from bullcow.wording import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Values: TypeAlias = dict[int, bytes]

MATCHES = ("pass_and_play", "code_maker", "scorekeeper", "duel")
_NUMBERED = ("puzzle", "numbered", "ladder", "challenge", "daily")  # The seed was their number.
_LAST_DAY, _LAST_DAY_WON, _DAY_STREAK = 123, 124, 127  # Counters that are now runs of days.
_AFTER_A_MISS = 1000  # Added to a ladder's seed.
_OLD_FLAGS, _MISSED = 3, 4
# A digit that was blank, out or in: as the notes show it, and as the player's own marks.
_SHOWN = (b"\0\0", b"\x7f\0", b"\0\x20")
_OWN = (b"\0\0\0\0", b"\0\0\1\0", b"\0\0\0\1")


class Reader:
    def __init__(self, payload: bytes) -> None:
        self.rest = memoryview(payload)  # Slices of it copy nothing.

    def take(self, count: int) -> bytes:
        need(len(self.rest) >= count)
        taken, self.rest = self.rest[:count], self.rest[count:]
        return bytes(taken)

    def field(self) -> bytes:
        return self.take(self.take(1)[0])


def upgrade(payload: bytes, version: int) -> bytes:
    if version == 1:
        from bullcow.saves.format1 import migrate

        payload = migrate(payload)
    data = Reader(payload)
    values = {encode.SETTINGS: data.field()}
    way, shape = data.field(), data.take(3)
    values[encode.TABLE] = data.take(6) + shape + way
    values[encode.CUSTOM] = data.take(6)
    values[encode.PUZZLES] = data.take(6)
    values[encode.NAMES] = data.field()
    size = data.take(1)[0]
    need(size <= SIZE)
    counts = list(struct.unpack("<%dH" % size, data.take(2 * size))) + [0] * (SIZE - size)
    values[encode.STARS] = data.field()
    values[encode.TALLY] = data.field()
    mode = _play(data, values, counts[_LAST_DAY]) if data.rest else ""
    if mode == "duel" and values[encode.MATCH][1]:
        _restore_tie(values, counts)
    _records(values, counts, mode == "daily")
    return b"".join(encode.sections(*sorted(values.items())))


def _restore_tie(values: Values, counts: list[int]) -> None:
    """A duel's tie left the records as its decider began, and now does as that ends."""
    settings, (rounds, deciders, _) = values[encode.SETTINGS], values[encode.MATCH]
    need(len(settings) > LEVEL and settings[LEVEL] < len(LEVELS))
    if len(values[encode.RESULTS]) < 2 * (rounds + deciders):
        tied = duel_row(settings[LEVEL]) + 1
        counts[tied] = min(0xFFFF, counts[tied] + 1)


def _records(values: Values, counts: list[int], daily: bool) -> None:
    """A day counted as its game began, and now does as it ends. None before it was on record."""
    last, won, streak = counts[_LAST_DAY], counts[_LAST_DAY_WON], counts[_DAY_STREAK]
    if last:
        values[encode.DAYS_TRIED] = struct.pack("<HH", 0, last - daily)
    if won > last:  # The date had gone back.
        values[encode.DAYS_TRIED] = struct.pack("<HH", 0, won)
    if streak:
        values[encode.DAYS_CRACKED] = struct.pack("<HH", max(0, won - streak + 1), won)
    counts[DAYS_PLAYED] = max(0, counts[DAYS_PLAYED] - (daily and won < last))
    counts[_LAST_DAY] = counts[_LAST_DAY_WON] = counts[_DAY_STREAK] = 0
    packed = struct.pack("<%dH" % SIZE, *counts)
    pages = [field(packed[at : at + 2 * PAGE]) for at in range(0, 2 * SIZE, 2 * PAGE)]
    values[encode.COUNTERS] = b"".join(pages)


def _play(data: Reader, values: Values, day: int) -> str:
    name, rules = data.field(), data.take(6)
    need(name and all(letter < 127 for letter in name))
    mode = name.decode()
    if mode in MATCHES:
        values[encode.MATCH] = data.take(3)
        values[encode.SEATS] = values[encode.NAMES]
        for tag in (encode.MISSED, encode.RESULTS, encode.TURNS):
            values[tag] = data.field()
    if data.rest:
        seed, given, flags = struct.unpack("<IBB", data.take(6))
        need(flags <= _OLD_FLAGS)
        if mode == "ladder" and seed >= _AFTER_A_MISS:
            seed, flags = seed - _AFTER_A_MISS, flags + _MISSED
        number = seed if mode in _NUMBERED else 0
        need(number <= 0xFFFF)
        if mode == "puzzle" and not _on_offer(number, values[encode.PUZZLES]):
            mode = "numbered"  # Format 1 had one mode for both.
        values[encode.NOTES] = _notes(data.take(10), data.field())
        secret = bytearray(data.take(3))
        secret[0] |= mode != "mind_reader"
        head = struct.pack(HEAD, flags, given, seed, number, day if mode == "daily" else 0)
        values[encode.GAME] = rules + head + bytes(secret) + bytes(data.rest)
    values[encode.MODE] = rules + mode.encode()
    return mode


def _on_offer(number: int, puzzles: bytes) -> bool:
    """Format 1 offered any number, and format 2 the next that fits its grade."""
    from bullcow.core.solver.grades import first_from

    offered = struct.unpack("<3H", puzzles)
    need([first // PER_GRADE for first in offered] == [1, 2, 3])
    return number in offered or number in [first_from(first) for first in offered]


def _notes(digits: bytes, grid: bytes) -> bytes:
    """The grid held the marks on digits too, unless they had come from format 1."""
    need(max(digits) < len(_OWN) and len(grid) in (0, NOTES_BYTES))
    if grid or not any(digits):
        return grid
    return b"".join([_SHOWN[mark] for mark in digits] + [_OWN[mark] for mark in digits])
