"""The save that the tour starts from."""

from __future__ import annotations

import io
import struct

from bullcow.core.game.rules import Rules
from bullcow.core.records import tally
from bullcow.core.records.stars import PER_CHAPTER, award
from bullcow.core.rng import Rng
from bullcow.saves import record
from bullcow.saves.encode import encode
from bullcow.session import Session

LARGEST = Rules(5, 0, 9, True, 30)


def save_file(payload: bytes, version: int = record.FORMAT) -> bytes:
    """A save file with one record."""
    file = io.BytesIO(bytes(record.FILE_SIZE))
    record.write_slot(file, 0, record.blocks(payload, 1, version), 0)
    return file.getvalue()


def veteran_saves() -> bytes:
    """The tour's starting save: long names, the largest custom rules and well-worn records."""
    session = Session(Rng(0))
    session.custom = LARGEST
    for index in range(1, PER_CHAPTER):
        award(session.stars, index, 1 + index % 3)
    session.junior = 7  # Six animals.
    session.names = ["MAXINE", "WILMER", "JOSEFA", "ANSELM", "MIRIAM", "OSWALD", "HELENA", "EDMUND"]
    for index in range(len(session.records.counts)):
        session.records.counts[index] = 65535 - index * 5471 % 40000 * (index % 16 > 6)
    session.records.days_tried = session.records.days_cracked = struct.pack("<HH", 40_000, 60_718)
    for game in range(30):  # Each one's skill, and its kind of worst mistake.
        session.records.grades += bytes((20 + 2 * game + game * 17 % 23, 1 + game % 3))
    for seat, name in enumerate(session.names):
        session.tally = tally.count(session.tally, [name], [name] * (seat % 2), 65535 - seat)
    return save_file(encode(session))
