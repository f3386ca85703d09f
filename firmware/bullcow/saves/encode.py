"""Turns a session into a save's payload: tagged sections, as docs/saves.md describes."""

from __future__ import annotations

import struct

from bullcow.core.records.records import PAGE, field, newest
from bullcow.saves.record import LARGEST_PAYLOAD
from bullcow.session import DUEL_ROUNDS, LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session

# A tag keeps its number and its meaning for good. These last,
SETTINGS, CUSTOM, PUZZLES, NAMES, COUNTERS, STARS, COSTS, TALLY = range(1, 9)
DAYS_TRIED, DAYS_CRACKED, CRACKED, DAY_CARD, RECENT, GRADES = range(9, 15)
ASIDE, LAST_MATCH, JUNIOR, CALIBRATION, RUNG = range(15, 20)
ASIDE_LINK, ASIDE_LABEL, ASIDE_AT_STAKE, PLAYED, LAST_PAGE = range(20, 25)
# and from 64 they make a play: a game or a match that is under way.
TABLE, MODE, MATCH, SEATS, OPPONENT, MISSED, RESULTS = range(64, 71)
TURNS, GAME, NOTES, SAVEPOINT, UNDO = range(71, 76)

_LONGEST = 255  # A longer value takes several sections.


def sections(*values: tuple[int, bytes]) -> list[bytes]:
    """The pieces to join. An empty value takes no room, and a short one is not copied."""
    pieces = []
    for tag, value in values:
        for at in range(0, len(value), _LONGEST):
            piece = value[at : at + _LONGEST] if len(value) > _LONGEST else value
            pieces += [bytes((tag, len(piece))), piece]
    return pieces


def _trimmed(data: bytes | bytearray) -> bytes:
    return bytes(data).rstrip(b"\0")


def _play(session: Session) -> list[bytes]:
    game, match, table, settings = session.game, session.match, session.table, session.settings
    shape = bytes((table.seats, table.oldest, table.rounds))
    pieces = sections((TABLE, table.rules.packed() + shape + table.way.encode()))
    if match or not game.over():
        pieces += sections((MODE, game.rules.packed() + session.mode.name.encode()))
    if match:
        opponent = bytes((settings[LEVEL], settings[DUEL_ROUNDS]))
        pieces += sections(
            (MATCH, bytes((match.rounds, match.deciders, match.away))),
            (OPPONENT, opponent if session.mode.device_seat >= 0 else b""),
            (SEATS, ",".join(match.names).encode()),
            (MISSED, match.missed),
            (RESULTS, bytes(match.results)),
        )
    if not game.over():
        pieces += sections(
            (TURNS, session.turns),
            (GAME, game.packed()),
            (NOTES, game.notes),
            (SAVEPOINT, game.savepoint),
        )
    return pieces


def encode_play(session: Session) -> bytes:
    """Whatever is under way, with all that it needs to be taken up again, which is not undo."""
    return b"".join(_play(session))


def encode(session: Session) -> bytes:
    records = session.records
    counts = records.counts
    pages = [field(_trimmed(bytes(counts[at : at + PAGE]))) for at in range(0, len(counts), PAGE)]
    pieces = sections(
        (SETTINGS, bytes(session.settings)),
        (CUSTOM, session.custom.packed()),
        (PUZZLES, struct.pack("<3H", *session.puzzles)),
        (NAMES, ",".join(session.names).encode()),
        (COUNTERS, b"".join(pages)),
        (STARS, _trimmed(session.stars)),
        (COSTS, session.costs),
        (TALLY, session.tally),
        (DAYS_TRIED, records.days_tried),
        (DAYS_CRACKED, records.days_cracked),
        (LAST_PAGE, bytes((records.page,))),
        (PLAYED, records.played),
        (CRACKED, records.cracked),
        (DAY_CARD, records.day_card),
        (ASIDE, session.aside),
        (ASIDE_LINK, session.aside_link.encode()),
        (ASIDE_LABEL, session.aside_label.encode()),
        (ASIDE_AT_STAKE, b"\1" * session.aside_at_stake),
        (JUNIOR, _trimmed(bytes((session.junior,)))),
        (RUNG, _trimmed(bytes((session.rung,)))),
        (CALIBRATION, session.calibration),
    )
    pieces += _play(session)
    # That always fits. The rest, most precious first, gives way if nearly all is at its largest.
    room = LARGEST_PAYLOAD - sum(map(len, pieces))
    for more in (
        sections((GRADES, records.grades)),
        sections((LAST_MATCH, session.last)),
        sections((UNDO, b"" if session.game.over() else session.game.undo)),
        [session.unknown],
    ):
        size = sum(map(len, more))
        if size <= room:
            pieces += more
            room -= size
    room = max(0, room - 2 * (room // _LONGEST + 1))  # The sections' own bytes.
    return b"".join(pieces + sections((RECENT, newest(records.recent, room))))
