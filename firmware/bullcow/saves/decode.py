"""Rebuilds a session from a payload by replaying it. Anything amiss raises ValueError."""

from __future__ import annotations

import struct

from bullcow.core.game import Game
from bullcow.core.match import MAX_DECIDERS
from bullcow.core.records import SIZE
from bullcow.core.rules import BULL, rules_for
from bullcow.core.scorekeeping import outcomes
from bullcow.session import DUEL, KEEPER, OLDEST, PASS, PUZZLE, READER, SEATS, WAY, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rng import Rng
    from bullcow.core.rules import Rules

_LOWEST = (0, 1, 1, 0, 0, 0, 0, 0, 0, 2, 1, 1)
_HIGHEST = (1, 5, 5, 5, 1, 1, 2, 5, KEEPER, 8, 7, 16)


def _need(condition: object) -> None:
    if not condition:
        raise ValueError("invalid save")


class _Reader:
    def __init__(self, payload: bytes) -> None:
        self.rest = payload

    def take(self, count: int) -> bytes:
        _need(len(self.rest) >= count)
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def rules(self) -> Rules:
        return rules_for(*self.take(5))

    def move(self, places: int) -> tuple[bytes, int]:
        number, answer = divmod(int.from_bytes(self.take(3), "little"), 64)
        _need(number < 10**places)
        return bytes([number // 10**power % 10 for power in range(places - 1, -1, -1)]), answer


def decode(payload: bytes, rng: Rng) -> Session:
    session = Session(rng)
    data = _Reader(payload)
    session.settings = settings = bytearray(data.take(len(_LOWEST)))
    for low, value, high in zip(_LOWEST, settings, _HIGHEST):
        _need(low <= value <= high)
    _need(settings[OLDEST] < settings[SEATS] and not 0 < settings[WAY] < PASS)
    session.custom, session.table_rules = data.rules(), data.rules()
    session.puzzles = list(struct.unpack("<3H", data.take(6)))
    _need([number // 1000 for number in session.puzzles] == [1, 2, 3])
    for seat in range(8):
        name = data.take(6).rstrip(b"\0")
        _need(min(name + b" ") == 32 and max(name + b" ") < 127)
        session.names[seat] = name.decode()
    for index, count in enumerate(struct.unpack("<%dH" % SIZE, data.take(2 * SIZE))):
        session.records.counts[index] = count
    if data.rest:
        mode = data.take(1)[0]
        _need(0 < mode <= DUEL)
        session.begin(mode, data.rules())
        match = session.match
        if match:
            deciders, count = data.take(2)
            for leg, result in enumerate(data.take(count) + b"\xff"):
                if match.tied() and match.deciders < deciders:
                    match.deciders += 1
                if leg < count:
                    _need(not match.over() and result in outcomes(match, leg))
                    match.results.append(result)
            _need(match.deciders == deciders <= MAX_DECIDERS)
        if data.rest or not match:
            _need(mode != KEEPER and not (match and match.over()))
            session.adopt(_game(data, session.game.rules, mode))
    return session


def _game(data: _Reader, rules: Rules, mode: int) -> Game:
    seed, given, assisted = struct.unpack("<IBB", data.take(6))
    notes = data.take(10)
    secret = data.move(rules.places)[0]
    game = Game(rules, b"" if mode == READER else secret, seed)
    game.given, game.assisted, game.notes = given, bool(assisted), bytearray(notes)
    _need(max(notes) < 3 and seed < 1000000 and (mode == READER or not rules.fault(secret)))
    while data.rest:
        guess, answer = data.move(rules.places)
        _need(answer // BULL + answer % BULL <= rules.places)
        _need(game.play(guess, answer if mode == READER else None) == answer)
    _need(not game.over() and given == (len(game.moves) if mode == PUZZLE else 0))
    _need(mode != PUZZLE or (given and 1000 <= seed < 4000))
    return game
