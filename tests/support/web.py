"""Playing the web page by ear."""

import re

from bullcow.core.game.rules import BULL, spell
from bullcow.core.jobs import finish
from bullcow.core.solver.breaker import FAIR, choose
from bullcow_dev.autoplay import digits

ROW = re.compile(r"Guess (\d(?: \d)+): (\d) bulls?, (\d) cows?")


def moves_in(text):
    return [
        (digits(code.replace(" ", "")), int(bulls) * BULL + int(cows))
        for code, bulls, cows in ROW.findall(text)
    ]


def play_by_ear(visitor, rules):
    """Guess, from the live region alone, until the code is cracked. Returns the moves."""
    moves = []
    while not moves or moves[-1][1] != rules.places * BULL:
        guess = finish(choose(rules, moves, 0, FAIR))
        visitor.enter(spell(guess))
        answers = dict(moves_in(visitor.heard()))
        assert guess in answers, f"{spell(guess)} was not answered: {visitor.heard()}"
        moves.append((guess, answers[guess]))
    return moves
