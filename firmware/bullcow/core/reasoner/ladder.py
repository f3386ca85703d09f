"""Reads the ladder's chapters and puzzles. docs/coach.md describes the file.

Chapters and puzzles count from 0. Each reader raises OSError if the file is missing or damaged.
"""

from __future__ import annotations

import struct

from bullcow.core.game.game import Game
from bullcow.core.game.rules import rules_for
from bullcow.core.records.stars import CHAPTERS, PER_CHAPTER
from bullcow.core.solver.book_file import FOLDER, intact

FILE = FOLDER + "ladder.bin"
TAG = b"RUNG"
_HEADING, _FIRST_PUZZLE = range(2)  # A chapter's records.
_TRIES = 10  # A puzzle allows one, whatever its rules say.


def _record(chapter: int, part: int) -> bytes:
    if not 0 <= chapter < CHAPTERS:
        raise ValueError("not on the ladder")
    with open(FILE, "rb") as file:
        if not intact(file, TAG):
            raise OSError("ladder.bin is damaged")
        file.seek(8 + 2 * (chapter * (_FIRST_PUZZLE + PER_CHAPTER) + part))
        start, end = struct.unpack("<HH", file.read(4))
        file.seek(start)
        return file.read(end - start)


def game_of(record: bytes, index: int) -> Game:
    places, low, high, repeats = record[:4]
    rules = rules_for(places, low, high, repeats, _TRIES)
    game = Game(rules, record[4 : 4 + places], seed=index, number=index)
    for start in range(4 + places, len(record), places + 1):
        game.moves.append((record[start : start + places], record[start + places]))
    game.given = len(game.moves)
    return game


def heading(chapter: int) -> tuple[str, int]:
    """A chapter's title and its technique."""
    record = _record(chapter, _HEADING)
    return record[1:].decode(), record[0]


def puzzle(index: int) -> Game:
    """A puzzle of the ladder, with `index` as its number."""
    return game_of(_record(index // PER_CHAPTER, _FIRST_PUZZLE + index % PER_CHAPTER), index)
