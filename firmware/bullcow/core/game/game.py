"""One code being broken: its set-up and its moves."""

from __future__ import annotations

import struct

from bullcow.core.game.rules import BREAKS_ROW, GAME_OVER, MAX_TRIES, TRIED, score
from bullcow.core.reasoner.noted import SUMMARY_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.core.game.rules import Fault, Rules

    Move: TypeAlias = tuple[bytes, int]  # A guess and its answer.

SEEDS = 1000000
NOTES_BYTES = 60
HEAD = "<BBIHH"  # Of a packed game: flags, clues given, seed, number and day.
ANSWERS = 64  # A packed move is its code as a number, times this, plus its answer.


def contradicted(moves: list[Move], code: bytes) -> int:
    """The number, from 1, of the first move that rules out `code`; 0 if none does."""
    for row, (guess, answer) in enumerate(moves):
        if score(code, guess) != answer:
            return row + 1
    return 0


class Game:
    """`secret` is empty while only a person knows it; they supply the answers."""

    def __init__(self, rules: Rules, secret: bytes, seed: int = 0, number: int = 0) -> None:
        self.rules = rules
        self.secret = secret
        self.seed = seed  # Varies the device's play.
        self.number = number  # Which puzzle, challenge or rung of the ladder it is.
        self.day = 0  # The day whose challenge it is, counted from 2000-01-01.
        self.moves: list[Move] = []
        self.given = 0  # How many of the moves are a puzzle's clues.
        self.gave_up = False
        self.assisted = False
        self.hard = False  # Every guess must fit all the rows.
        self.missed = False  # A wrong answer to a puzzle was forgiven.
        self.shown = False  # A puzzle's code was given away.
        self.notes = b""  # Empty, or as `core.reasoner.noted` describes.
        self.noted_for = 0  # The rows whose clerical marks are in them.
        self.savepoint = b""  # Empty, or the sheet of the marks supposed since one was set.
        self.undo = b""  # The changes to the notes that can be taken back.

    def tries(self) -> int:
        if self.given:
            return self.given + 1
        return self.rules.tries if self.secret else MAX_TRIES

    def won(self) -> bool:
        if not self.moves or self.moves[-1][1] != self.rules.win:
            return False
        # A person's answers can conflict, and then their "all bulls" is not yet a win.
        return bool(self.secret) or not contradicted(self.moves, self.moves[-1][0])

    def begun(self) -> bool:
        """Whether the player has put anything into it."""
        marked = any(self.notes[SUMMARY_BYTES:] + self.savepoint)
        return len(self.moves) > self.given or self.assisted or marked

    def over(self) -> bool:
        return self.gave_up or self.won() or len(self.moves) >= self.tries()

    def fault(self, guess: bytes) -> Fault | None:
        """Why `guess` cannot be played, if it cannot."""
        if self.over():
            return GAME_OVER, len(self.moves)
        for row, move in enumerate(self.moves):
            if move[0] == guess:
                return TRIED, row + 1
        fault = self.rules.fault(guess)
        row = contradicted(self.moves, guess) if self.hard and not fault else 0
        return (BREAKS_ROW, row) if row else fault

    def play(self, guess: bytes, answer: int | None = None) -> int:
        """Add a move and return its answer. A refused guess raises and costs nothing."""
        fault = self.fault(guess)
        if fault:
            raise ValueError(fault)
        if answer is None:
            answer = score(self.secret, guess)
        self.moves.append((guess, answer))
        return answer

    def packed(self) -> bytes:
        """All but its notes, as docs/saves.md describes and `unpack` reads."""
        flags = self.assisted, self.hard, self.missed, self.shown, self.gave_up
        bits = sum([flag << bit for bit, flag in enumerate(flags)])
        head = struct.pack(HEAD, bits, self.given, self.seed, self.number, self.day)
        pieces = [self.rules.packed(), head]
        for code, answer in [(self.secret, int(bool(self.secret)))] + self.moves:
            number = 0
            for digit in code:
                number = number * 10 + digit
            pieces.append((number * ANSWERS + answer).to_bytes(3, "little"))
        return b"".join(pieces)
