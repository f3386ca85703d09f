"""Reads what `Game.packed` wrote."""

from __future__ import annotations

import struct

from bullcow.core.game.game import ANSWERS, HEAD, SEEDS, Game
from bullcow.core.game.rules import BULL, PACKED_RULES, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move

_MOVE = 3  # Bytes.
_FLAGS = 5


def _need(condition: object) -> None:
    if not condition:
        raise ValueError("invalid game")


def _move(data: bytes, places: int) -> Move:
    number, answer = divmod(int.from_bytes(data, "little"), ANSWERS)
    _need(len(data) == _MOVE and number < 10**places and answer // BULL + answer % BULL <= places)
    return bytes([number // 10**power % 10 for power in range(places - 1, -1, -1)]), answer


def unpack(data: bytes) -> Game:
    """The game is played again through its rules, and any fault raises ValueError."""
    start = PACKED_RULES + struct.calcsize(HEAD)
    _need(len(data) > start)
    rules = rules_for(*data[:PACKED_RULES])
    flags, given, seed, number, day = struct.unpack_from(HEAD, data, PACKED_RULES)
    # Made before the checks' garbage, which would scatter them over the heap.
    moves = [_move(data[at : at + _MOVE], rules.places) for at in range(start, len(data), _MOVE)]
    secret, known = moves.pop(0)
    _need(seed < SEEDS and given <= len(moves) and not (known and rules.fault(secret)))
    game = Game(rules, secret if known else b"", seed)
    game.given, game.number, game.day = given, number, day
    game.assisted, game.hard, game.missed, game.shown, gave_up = [
        bool(flags >> bit & 1) for bit in range(_FLAGS)
    ]
    for guess, answer in moves:
        _need(game.play(guess, None if known else answer) == answer)
    game.moves, game.gave_up = moves, gave_up
    return game
