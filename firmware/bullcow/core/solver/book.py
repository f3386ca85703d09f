"""Reads the optimal strategy trees. `bullcow_dev.generate.books` describes and writes them."""

from __future__ import annotations

from bullcow.core.game.rules import PRESET_IDS, PRESETS
from bullcow.core.rng import Rng
from bullcow.core.solver.book_file import FOLDER, intact, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules


def lookup(rules: Rules, moves: list[Move], seed: int) -> bytes:
    """The book's next guess, or b"" when off the book or when it is missing or damaged."""
    for name, preset in zip(PRESET_IDS, PRESETS):
        if preset.shape == rules.shape and not rules.nozero:
            try:
                with open(FOLDER + name + ".bin", "rb") as file:
                    if intact(file, rules.shape):
                        return _follow(file, rules, moves, Rng(seed))
            except OSError:
                pass
    return b""


def _follow(file: BinaryIO, rules: Rules, moves: list[Move], rng: Rng) -> bytes:
    # Relabelling the digits and reordering the places keeps a tree optimal.
    labels = list(rng.sample(rules.low, rules.high, rules.high - rules.low + 1))
    shifts = [4 * place for place in rng.sample(0, rules.places - 1, rules.places)]
    packed, _, children, first = record(file, 0)
    if moves:
        # Choose labels that turn the book's opening into the one that was played.
        for digit, shift in zip(moves[0][0], shifts):
            slot = packed >> shift & 15
            labels[labels.index(digit)] = labels[slot]
            labels[slot] = digit
    for guess, answer in moves:
        if guess != bytes([labels[packed >> shift & 15] for shift in shifts]):
            return b""
        for index in range(first, first + children):
            packed, reached_by, children, first = record(file, index)
            if reached_by == answer:
                break
        else:
            return b""
    return bytes([labels[packed >> shift & 15] for shift in shifts])
