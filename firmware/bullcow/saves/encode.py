"""Turns a session into a save's payload. docs/saves.md describes the bytes."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules
    from bullcow.session import Session

ASSISTED, HARD = 1, 2  # A game's flags.
ANSWERS = 64  # A move is its code as a number, times this, plus its answer.


def field(data: bytes | bytearray) -> bytes:
    """Bytes after their length, so that a field can be empty, or grow."""
    return bytes((len(data),)) + data


def _rules(rules: Rules) -> bytes:
    return rules.shape + bytes((rules.tries, rules.nozero))


def _move(code: bytes, answer: int) -> bytes:
    number = 0
    for digit in code:
        number = number * 10 + digit
    return (number * ANSWERS + answer).to_bytes(3, "little")


def encode(session: Session) -> bytes:
    game, match, table = session.game, session.match, session.table
    counts = session.records.counts
    parts = [
        field(session.settings),
        field(table.way.encode()),
        bytes((table.seats, table.oldest, table.rounds)),
        _rules(table.rules),
        _rules(session.custom),
        struct.pack("<3H", *session.puzzles),
        field(",".join(session.names).encode()),
        bytes((len(counts),)),
        bytes(counts),
        field(bytes(session.stars).rstrip(b"\0")),
        field(session.tally),
    ]
    if match or not game.over():
        parts += [field(session.mode.name.encode()), _rules(game.rules)]
    if match:
        parts += [
            bytes((match.rounds, match.deciders, match.away)),
            field(match.missed),
            field(bytes(match.results)),
            field(b"" if game.over() else session.turns),
        ]
    if not game.over():
        flags = ASSISTED * game.assisted + HARD * game.hard
        parts += [
            struct.pack("<IBB", game.seed, game.given, flags),
            bytes(game.notes),
            field(game.marks),
        ]
        parts.append(_move(game.secret, 0))
        parts += [_move(guess, answer) for guess, answer in game.moves]
    return b"".join(parts)
