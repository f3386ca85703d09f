"""Changes to the marks that a player has written. Each can be undone.

A game has its own marks, and after a savepoint a second sheet of supposed ones. Both, and whether
there is a savepoint, make one state. `game.undo` lists the bytes of it that each change flipped.
"""

from __future__ import annotations

from bullcow.core.reasoner.marks import (
    KINDS,
    LACKS,
    NOT_AT,
    SHEET_BYTES,
    flip,
    listed,
    on,
    opposite,
)
from bullcow.core.reasoner.noted import ANYWHERE, BLANK, NO, STALE, SUMMARY_BYTES, YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game

_SUPPOSED = 8 * SHEET_BYTES  # Add this to a mark for its bit in the state's second sheet.
_FLAG = 2 * SHEET_BYTES
_FIRST = 128  # In the undo list, on the index that begins a change.
_MOST_UNDO = 120  # Bytes: 60 changes of one mark.


def _state(game: Game) -> bytearray:
    blank, supposing = bytes(SHEET_BYTES), len(game.savepoint) == SHEET_BYTES
    own = game.notes[SUMMARY_BYTES:] or blank
    return bytearray(own + (game.savepoint + b"\1" if supposing else blank + b"\0"))


def _put(game: Game, state: bytearray) -> None:
    game.notes = (game.notes[:SUMMARY_BYTES] or bytes(SUMMARY_BYTES)) + bytes(state[:SHEET_BYTES])
    game.savepoint = bytes(state[SHEET_BYTES:_FLAG]) if state[_FLAG] else b""
    game.noted_for = STALE


def _change(game: Game, state: bytearray) -> None:
    undo, first = game.undo, _FIRST
    for index, old in enumerate(_state(game)):
        if old != state[index]:
            undo += bytes((first + index, old ^ state[index]))
            first = 0
    while len(undo) > _MOST_UNDO or (undo and undo[0] < _FIRST):
        undo = undo[2:]
    game.undo = undo
    _put(game, state)


def _rub_out(state: bytearray, cell: int) -> None:
    for mark in (cell, opposite(cell), _SUPPOSED + cell, _SUPPOSED + opposite(cell)):
        if on(state, mark):
            flip(state, mark)


def summary(sheet: bytes | bytearray) -> bytes:
    """A sheet in the form of `core.reasoner.noted`."""
    return bytes(
        [
            sheet[first + NOT_AT + yes] | (sheet[first + LACKS + yes] & 3) << ANYWHERE
            for first in range(0, SHEET_BYTES, KINDS)
            for yes in (0, 1)
        ]
    )


def summaries(game: Game) -> tuple[bytes, bytes]:
    """Of the own marks and of the supposed ones, without what follows from them."""
    state = _state(game)
    return summary(state), summary(state[SHEET_BYTES:])


def written(game: Game) -> tuple[list[int], list[int]]:
    """The own marks and the supposed ones, without any that name no cell of the game."""
    rules, state = game.rules, _state(game)
    for index in range(_FLAG):
        in_play = rules.low <= index % SHEET_BYTES // KINDS <= rules.high
        state[index] &= (1 << rules.places) - 1 if in_play else 0
    return listed(state[:SHEET_BYTES]), listed(state[SHEET_BYTES:_FLAG])


def write(game: Game, marks: Sequence[int], rubbed: Sequence[int] = ()) -> None:
    """Make `marks` the player's own, and rub others out, as a hint does."""
    state = _state(game)
    for mark in rubbed:
        _rub_out(state, mark)
    for mark in marks:
        _rub_out(state, mark)
        flip(state, mark)
    _change(game, state)


def _read(state: bytearray, cell: int) -> int:
    return YES if on(state, cell) else NO if on(state, opposite(cell)) else BLANK


def cycle(game: Game, cell: int) -> None:
    """Take a cell round from blank to no to yes: after a savepoint, as a supposition."""
    state = _state(game)
    mark = cell + (_SUPPOSED if state[_FLAG] else 0)
    old = _read(state, mark)
    _rub_out(state, cell)
    if old != YES:
        flip(state, mark if old == NO else opposite(mark))
    _change(game, state)


def suppose(game: Game) -> None:
    """Set a savepoint."""
    state = _state(game)
    state[_FLAG] = 1
    _change(game, state)


def conclude(game: Game, keep: bool) -> None:
    """Keep the supposed marks, or drop them."""
    state = _state(game)
    for index in range(SHEET_BYTES if keep else 0):
        state[index] |= state[SHEET_BYTES + index]
    _change(game, state[:SHEET_BYTES] + bytes(SHEET_BYTES + 1))


def undo(game: Game) -> None:
    state, index = _state(game), 0
    while index < _FIRST and len(game.undo) > 1:
        index, flips = game.undo[-2:]
        game.undo = game.undo[:-2]
        if index % _FIRST <= _FLAG:  # A save may hold anything.
            state[index % _FIRST] ^= flips
    _put(game, state)
