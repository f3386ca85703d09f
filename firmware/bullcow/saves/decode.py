"""Rebuilds a session from a payload. Any fault raises ValueError."""

from __future__ import annotations

import struct
from array import array

from bullcow.core.game.match import MAX_ROUNDS, NOBODY
from bullcow.core.game.rules import PACKED_RULES, rules_for
from bullcow.core.records.records import PAGE, PER_GRADE, fields
from bullcow.saves import encode
from bullcow.saves.record import FORMAT
from bullcow.session import SETTING_RANGES, Session, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules
    from bullcow.core.rng import Rng

_NAME_LENGTH = 6


def need(condition: object) -> None:
    if not condition:
        raise ValueError("invalid save")


class Sections:
    """The values in a payload. Each can be taken once, and the rest are a later version's."""

    def __init__(self, payload: bytes) -> None:
        self.values: dict[int, bytes] = {}
        at = 0
        while at < len(payload):
            need(at + 1 < len(payload))
            tag, end = payload[at], at + 2 + payload[at + 1]
            need(end <= len(payload))
            self.values[tag] = self.values.get(tag, b"") + payload[at + 2 : end]
            at = end

    def take(self, tag: int, default: bytes = b"") -> bytes:
        """A value that is shorter than `default` gets the rest from it."""
        value = self.values.pop(tag, b"")
        return value + default[len(value) :]

    def rest(self) -> bytes:
        """Those that last. What belongs to a play must not outlive it."""
        lasting = [value for value in sorted(self.values.items()) if value[0] < encode.TABLE]
        return b"".join(encode.sections(*lasting))


def text(data: bytes) -> str:
    need(all(32 <= letter < 127 for letter in data))
    return data.decode()


def rules(data: bytes) -> Rules:
    """Those at the start of `data`."""
    need(len(data) >= PACKED_RULES)
    return rules_for(*data[:PACKED_RULES])


def names(data: bytes) -> list[str]:
    found = text(data).split(",") if data else [""] * NOBODY
    need(len(found) == NOBODY and all(len(name) <= _NAME_LENGTH for name in found))
    return found


def table(data: bytes) -> Table:
    found, way = Table(), PACKED_RULES + 3
    if data:
        need(len(data) >= way)
        found.rules, found.way = rules(data), text(data[way:])
        found.seats, found.oldest, found.rounds = data[PACKED_RULES:way]
        need(0 < found.oldest < found.seats <= NOBODY and 0 < found.rounds <= MAX_ROUNDS)
    return found


def check_settings(settings: bytearray) -> None:
    need(all(low <= value <= high for value, (low, high) in zip(settings, SETTING_RANGES)))


def decode(payload: bytes, rng: Rng, version: int = FORMAT) -> Session:
    need(0 < version <= FORMAT)
    if version < FORMAT:
        from bullcow.saves.format2 import upgrade

        payload = upgrade(payload, version)
    session, found = Session(rng), Sections(payload)
    need(encode.SETTINGS in found.values)
    _read_lasting(found, session)
    _read_records(found, session)
    session.table = session.setup = table(found.take(encode.TABLE))
    if encode.MODE in found.values:
        from bullcow.saves.resume import resume

        resume(found, session)
    session.unknown = found.rest()
    return session


def _read_lasting(found: Sections, session: Session) -> None:
    session.settings = bytearray(found.take(encode.SETTINGS, bytes(session.settings)))
    check_settings(session.settings)
    session.custom = rules(found.take(encode.CUSTOM, session.custom.packed()))
    puzzles = found.take(encode.PUZZLES, struct.pack("<3H", *session.puzzles))
    session.puzzles = list(struct.unpack_from("<3H", puzzles))
    need([number // PER_GRADE for number in session.puzzles] == [1, 2, 3])
    session.names = names(found.take(encode.NAMES))
    session.stars = bytearray(found.take(encode.STARS, bytes(session.stars)))
    session.junior = found.take(encode.JUNIOR, b"\0")[0]
    session.aside_link = text(found.take(encode.ASIDE_LINK))
    session.aside_label = text(found.take(encode.ASIDE_LABEL))
    session.aside_at_stake = bool(found.take(encode.ASIDE_AT_STAKE))
    session.rung = found.take(encode.RUNG, b"\0")[0]
    # These stay packed, and are checked when they are read.
    session.costs = found.take(encode.COSTS)
    session.tally = found.take(encode.TALLY)
    session.aside = found.take(encode.ASIDE)
    session.last = found.take(encode.LAST_MATCH)
    session.calibration = found.take(encode.CALIBRATION)


def _read_records(found: Sections, session: Session) -> None:
    records = session.records
    pages = fields(found.take(encode.COUNTERS))
    need(len(pages) <= PAGE and all(len(page) <= 2 * PAGE for page in pages))
    counts = b"".join([page + bytes(2 * PAGE - len(page)) for page in pages])
    records.counts = array("H", counts + bytes(records.counts)[len(counts) :])
    records.days_tried = found.take(encode.DAYS_TRIED)
    records.days_cracked = found.take(encode.DAYS_CRACKED)
    records.page = found.take(encode.LAST_PAGE, bytes((records.page,)))[0]
    records.played = found.take(encode.PLAYED)
    records.cracked = found.take(encode.CRACKED)
    records.day_card = found.take(encode.DAY_CARD)
    records.recent = found.take(encode.RECENT)
    records.grades = found.take(encode.GRADES)
