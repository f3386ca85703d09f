"""One game to write in many ways, and ways to read it back."""

from typing import NamedTuple

from bullcow.core.game.rules import spell
from bullcow_host.rulesets import HOST_PLACES, parse_rules
from bullcow_host.solve.clues import read_clues
from bullcow_host.solve.symbols import Symbols
from support import TESTS

CASES = TESTS / "cases" / "clues"
CLUES = [("1234", 1, 0), ("5678", 0, 2), ("2579", 0, 4), ("9257", 1, 3)]  # Only 7295 fits.
WORDS = ["no", "one", "two", "three", "four"]


class Result(NamedTuple):
    status: int
    out: str
    err: str


def rows(form, clues=CLUES):
    """Fields: n row number, g guess, d its digits, b and c the counts, B and C as words."""
    return "".join(
        form.format(n=n, g=g, d=g, b=b, c=c, B=WORDS[b], C=WORDS[c]) + "\n"
        for n, (g, b, c) in enumerate(clues, 1)
    )


def read(text, rules="classic", letters=None):
    rules = parse_rules(rules, HOST_PLACES)
    clues = read_clues(text.split("\n"), rules, Symbols(rules, letters)).clues
    return [(spell(clue.guess), clue.bulls, clue.cows) for clue in clues]


PLAIN = rows("{g} {b} {c}")
SOLVED = (0, "7295\n")
