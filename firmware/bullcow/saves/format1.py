"""Converts a payload of format 1, which bullcow 1.0.0 wrote, to format 2."""

from __future__ import annotations

from bullcow.core.records.records import field
from bullcow.saves.decode import need
from bullcow.saves.format2 import MATCHES, Reader

# A mode's place here was its number.
MODES = (
    "", "solo", "sly", "puzzle", "mind_reader", "lesson", "together",
    "pass_and_play", "code_maker", "scorekeeper", "duel",
)  # fmt: skip
_SEATS, _COUNTERS, _DUEL_ROUNDS = 8, 114, 5


def _mode(data: Reader) -> str:
    number = data.take(1)[0]
    need(number < len(MODES))
    return MODES[number]


def _rules(data: Reader) -> bytes:
    return data.take(5) + b"\0"  # A leading zero was always allowed.


def migrate(payload: bytes) -> bytes:
    """Only the shape is checked here. Decoding checks the rest."""
    data = Reader(payload)
    parts = [field(data.take(8)), field(_mode(data).encode())]
    table = data.take(3)  # Seats, the oldest and rounds.
    custom = _rules(data)
    parts += [table, _rules(data), custom, data.take(6)]
    parts.append(field(b",".join([data.take(6).rstrip(b"\0") for _ in range(_SEATS)])))
    parts += [bytes((_COUNTERS,)), data.take(2 * _COUNTERS), field(b""), field(b"")]
    if data.rest:
        mode = _mode(data)
        parts += [field(mode.encode()), _rules(data)]
        if mode in MATCHES:
            rounds = _DUEL_ROUNDS if mode == "duel" else table[2]
            parts.append(bytes((rounds, data.take(1)[0], 0)))  # Nobody could sit out.
            parts += [field(b""), field(data.field()), field(b"")]
    if data.rest:
        parts += [data.take(16), field(b""), bytes(data.rest)]
    return b"".join(parts)
