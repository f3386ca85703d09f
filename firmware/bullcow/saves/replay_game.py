"""The game under way, replayed through the rules from the end of a payload."""

from __future__ import annotations

import struct

from bullcow.core.game import Game
from bullcow.core.rules import BULL
from bullcow.saves.reader import need
from bullcow.session import PUZZLE, READER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rules import Rules
    from bullcow.saves.reader import Reader


def _move(data: Reader, places: int) -> tuple[bytes, int]:
    number, answer = divmod(int.from_bytes(data.take(3), "little"), 64)
    need(number < 10**places)
    return bytes([number // 10**power % 10 for power in range(places - 1, -1, -1)]), answer


def replay_game(data: Reader, rules: Rules, mode: int) -> Game:
    seed, given, assisted = struct.unpack("<IBB", data.take(6))
    notes = data.take(10)
    secret = _move(data, rules.places)[0]
    game = Game(rules, b"" if mode == READER else secret, seed)
    game.given, game.assisted, game.notes = given, bool(assisted), bytearray(notes)
    need(max(notes) < 3 and seed < 1000000 and (mode == READER or not rules.fault(secret)))
    moves = []  # Made before the checks' garbage, which would scatter them over the heap.
    while data.rest:
        moves.append(_move(data, rules.places))
    for guess, answer in moves:
        need(answer // BULL + answer % BULL <= rules.places)
        need(game.play(guess, answer if mode == READER else None) == answer)
    game.moves = moves
    need(not game.over() and given == (len(game.moves) if mode == PUZZLE else 0))
    need(mode != PUZZLE or (given and 1000 <= seed < 4000))
    return game
