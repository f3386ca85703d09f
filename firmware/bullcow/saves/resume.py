"""Rebuilds a game or a match under way, by replaying it through the rules."""

from __future__ import annotations

from bullcow.core.game.game import NOTES_BYTES
from bullcow.core.game.rules import PACKED_RULES
from bullcow.core.game.unpack import unpack
from bullcow.core.reasoner.noted import STALE
from bullcow.saves import decode, encode
from bullcow.saves.decode import Sections, need
from bullcow.session import DUEL_ROUNDS, LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.session import Session


def decode_play(play: bytes, session: Session) -> None:
    """Put what `encode_play` gave into `session`, in place of whatever is under way."""
    found, before = Sections(play), session.table
    session.table = decode.table(found.take(encode.TABLE))
    try:
        resume(found, session)
    finally:
        if session.table.way != session.mode.name:  # It is not played at a table.
            session.table = before


def resume(found: Sections, session: Session) -> None:
    mode, opponent = found.take(encode.MODE), found.take(encode.OPPONENT)
    name = decode.text(mode[PACKED_RULES:])
    need(all(word.isalpha() and word == word.lower() for word in name.split("_")))
    if opponent:  # Another duel may have been set up since.
        settings = bytearray(session.settings)
        settings[LEVEL], settings[DUEL_ROUNDS] = opponent[:2]
        decode.check_settings(settings)
        session.settings = settings
    try:
        session.begin(name, decode.rules(mode))
    except ImportError:
        need(False)
    if session.match:
        _replay_match(found, session, session.match)
    else:
        _replay_game(found, session)


def _replay_match(found: Sections, session: Session, match: Match) -> None:
    from bullcow.core.game.scorekeeping import outcomes, seating_fault

    rounds, deciders, away = found.take(encode.MATCH)[:3]
    missed, results = found.take(encode.MISSED), found.take(encode.RESULTS)
    turns, playing = found.take(encode.TURNS), encode.GAME in found.values
    need(0 < rounds <= match.rounds and len(missed) <= len(results) + playing)
    for seats in missed + bytes((away,)):
        match.away = seats
        need(seats < 1 << match.seats and not seating_fault(match, False))
    match.rounds, match.missed = rounds, missed
    match.names = decode.names(found.take(encode.SEATS))
    for leg, result in enumerate(results):
        need(not match.over() and result in outcomes(match, leg))
        match.results.append(result)
        if match.deciders < deciders and match.tied():
            match.deciders += 1
    need(match.deciders == deciders and not (playing and match.over()))
    need(not seating_fault(match, playing))
    if playing:
        _replay_game(found, session)
        breakers = match.roles(session.leg)[1]
        need(len(turns) <= len(session.game.moves) and all(seat in breakers for seat in turns))
        session.reseat(turns)


def _replay_game(found: Sections, session: Session) -> None:
    mode, game = session.mode, unpack(found.take(encode.GAME))
    need(mode.has_games and mode.has_secret == bool(game.secret))
    need(game.rules.packed() == session.game.rules.packed())
    need(not game.over() and mode.could_be(game))
    game.notes = found.take(encode.NOTES)
    need(len(game.notes) in (0, NOTES_BYTES))
    game.noted_for = STALE if game.notes else 0
    game.savepoint, game.undo = found.take(encode.SAVEPOINT), found.take(encode.UNDO)
    session.adopt(game)
