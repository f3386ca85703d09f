"""Rebuilds a session from a payload. Anything amiss raises ValueError."""

from __future__ import annotations

import struct
from array import array

from bullcow.core.records import SIZE
from bullcow.saves.reader import Reader, need
from bullcow.session import KEEPER, OLDEST, PASS, SEATS, WAY, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rng import Rng

_LOWEST = (0, 1, 1, 0, 0, 0, 0, 0, 0, 2, 1, 1)
_HIGHEST = (1, 5, 5, 5, 1, 1, 2, 5, KEEPER, 8, 7, 16)


def decode(payload: bytes, rng: Rng) -> Session:
    session = Session(rng)
    data = Reader(payload)
    session.settings = settings = bytearray(data.take(len(_LOWEST)))
    for low, value, high in zip(_LOWEST, settings, _HIGHEST):
        need(low <= value <= high)
    need(settings[OLDEST] < settings[SEATS] and not 0 < settings[WAY] < PASS)
    session.custom, session.table_rules = data.rules(), data.rules()
    session.puzzles = list(struct.unpack("<3H", data.take(6)))
    need([number // 1000 for number in session.puzzles] == [1, 2, 3])
    for seat in range(8):
        name = data.take(6).rstrip(b"\0")
        need(min(name + b" ") == 32 and max(name + b" ") < 127)
        session.names[seat] = name.decode()
    session.records.counts = array("H", data.take(2 * SIZE))
    if data.rest:
        from bullcow.saves.replay import replay  # A start at the menu need not compile it.

        replay(data, session)
    return session
