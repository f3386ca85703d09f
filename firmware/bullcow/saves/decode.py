"""Rebuilds a session from a payload, replaying it through the rules. A fault raises ValueError."""

from __future__ import annotations

import struct
from array import array

from bullcow.core.game.game import Game
from bullcow.core.game.match import MAX_ROUNDS, NOBODY
from bullcow.core.game.rules import BULL, rules_for
from bullcow.modes.mode import SEEDS
from bullcow.saves.encode import ANSWERS, ASSISTED, HARD
from bullcow.saves.record import FORMAT
from bullcow.session import SETTING_RANGES, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.core.game.rules import Rules
    from bullcow.core.rng import Rng

_NAME_LENGTH = 6


def need(condition: object) -> None:
    if not condition:
        raise ValueError("invalid save")


class Reader:
    def __init__(self, payload: bytes) -> None:
        self.rest = memoryview(payload)  # Slices of it copy nothing.

    def take(self, count: int) -> bytes:
        need(len(self.rest) >= count)
        taken, self.rest = self.rest[:count], self.rest[count:]
        return bytes(taken)

    def field(self) -> bytes:
        return self.take(self.take(1)[0])

    def text(self) -> str:
        data = self.field()
        need(all(32 <= letter < 127 for letter in data))
        return data.decode()

    def rules(self) -> Rules:
        return rules_for(*self.take(6))

    def move(self, places: int) -> tuple[bytes, int]:
        number, answer = divmod(int.from_bytes(self.take(3), "little"), ANSWERS)
        need(number < 10**places)
        return bytes([number // 10**power % 10 for power in range(places - 1, -1, -1)]), answer


def _padded(data: bytes, default: bytes) -> bytes:
    """What a field lacks, because it was saved before that existed, keeps its default."""
    need(len(data) <= len(default))
    return data + default[len(data) :]


def decode(payload: bytes, rng: Rng, version: int = FORMAT) -> Session:
    if version == 1:
        from bullcow.saves.format1 import migrate

        payload = migrate(payload)
    need(0 < version <= FORMAT)
    session = Session(rng)
    data = Reader(payload)
    _read_lasting(data, session)
    if data.rest:
        _begin(session, data.text(), data.rules())
        if session.match:
            _replay_match(data, session, session.match)
        else:
            session.adopt(_replay_game(data, session))
    return session


def _read_lasting(data: Reader, session: Session) -> None:
    session.settings = bytearray(_padded(data.field(), bytes(session.settings)))
    for value, (low, high) in zip(session.settings, SETTING_RANGES):
        need(low <= value <= high)
    table = session.table
    table.way = data.text()
    table.seats, table.oldest, table.rounds = data.take(3)
    need(0 < table.oldest < table.seats <= NOBODY and 0 < table.rounds <= MAX_ROUNDS)
    table.rules, session.custom = data.rules(), data.rules()
    session.puzzles = list(struct.unpack("<3H", data.take(6)))
    need([number // 1000 for number in session.puzzles] == [1, 2, 3])
    session.names = data.text().split(",")
    need(len(session.names) == NOBODY and all(len(name) <= _NAME_LENGTH for name in session.names))
    counts = data.take(2 * data.take(1)[0])
    session.records.counts = array("H", _padded(counts, bytes(session.records.counts)))
    session.stars = bytearray(_padded(data.field(), bytes(session.stars)))
    session.tally = data.field()


def _begin(session: Session, mode: str, rules: Rules) -> None:
    need(all(word.isalpha() and word == word.lower() for word in mode.split("_")))
    try:
        session.begin(mode, rules)
    except ImportError:
        need(False)


def _replay_match(data: Reader, session: Session, match: Match) -> None:
    from bullcow.core.game.scorekeeping import outcomes, seating_fault

    rounds, deciders, away = data.take(3)
    missed, results, turns = data.field(), data.field(), data.field()
    playing = bool(data.rest)
    need(0 < rounds <= match.rounds and len(missed) <= len(results) + playing)
    for seats in missed + bytes((away,)):
        match.away = seats
        need(seats < 1 << match.seats and not seating_fault(match, False))
    match.rounds, match.missed = rounds, missed
    for leg, result in enumerate(results):
        need(not match.over() and result in outcomes(match, leg))
        match.results.append(result)
        if match.deciders < deciders and match.tied():
            match.deciders += 1
    need(match.deciders == deciders and not (playing and match.over()))
    need(not seating_fault(match, playing))
    if playing:
        session.adopt(_replay_game(data, session))
        breakers = match.roles(session.leg)[1]
        need(len(turns) <= len(session.game.moves) and all(seat in breakers for seat in turns))
        session.reseat(turns)


def _replay_game(data: Reader, session: Session) -> Game:
    mode, rules = session.mode, session.game.rules
    need(mode.has_games)
    seed, given, flags = struct.unpack("<IBB", data.take(6))
    notes, marks = data.take(10), data.field()
    secret = data.move(rules.places)[0]
    need(max(notes) < 3 and seed < SEEDS and flags <= ASSISTED + HARD)
    need(not (mode.has_secret and rules.fault(secret)))
    game = Game(rules, secret if mode.has_secret else b"", seed)
    game.given, game.notes, game.marks = given, bytearray(notes), marks
    game.assisted, game.hard = bool(flags & ASSISTED), bool(flags & HARD)
    moves = []  # Made before the checks' garbage, which would scatter them over the heap.
    while data.rest:
        moves.append(data.move(rules.places))
    for guess, answer in moves:
        need(answer // BULL + answer % BULL <= rules.places)
        need(game.play(guess, None if mode.has_secret else answer) == answer)
    game.moves = moves
    need(not game.over() and mode.could_be(game))
    return game
