"""Puzzles: a few answered guesses that leave one code, none of them redundant.

A number's first digit is its grade. Friends race by number, so the puzzle that a number
gives must never change.
"""

from __future__ import annotations

from bullcow.core.game.game import Game
from bullcow.core.game.rules import rules_for, score
from bullcow.core.records.records import PER_GRADE
from bullcow.core.rng import Rng
from bullcow.core.solver.candidates import survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.jobs import Job

FIRST, LAST = 1000, 3999
_GRADES = ((3, 1, 6), (4, 1, 7), (4, 0, 9))  # Places, lowest digit, highest digit.


def make(number: int) -> Job[Game]:
    places, low, high = _GRADES[number // PER_GRADE - 1]
    rules = rules_for(places, low, high, False, 10)
    rng = Rng(number)
    clues: list[Move] = []
    while not 3 <= len(clues) <= 6:
        secret = rules.draw(rng)
        found = yield from survivors(rules, [])
        clues = []
        while (yield from found.count()) > 1:
            guess = rules.draw(rng)
            if guess != secret:
                clues.append((guess, score(secret, guess)))
                yield from found.filter(*clues[-1])
        # A clue that is needed stays needed as others go, so one pass is enough.
        for clue in clues[:]:
            others = clues[:]
            others.remove(clue)
            found = yield from survivors(rules, others)
            if (yield from found.count()) == 1:
                clues = others
    game = Game(rules, secret, seed=number, number=number)
    game.moves = clues
    game.given = len(clues)
    return game
