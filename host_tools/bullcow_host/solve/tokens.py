"""Cuts normalised text into tokens. Its shape is the string of their kinds:

    n  a count in figures      l  a label, such as "bulls" or the C of "2C"
    s  a spelled-out count     p  a label that is also punctuation, such as + or .
    f  a filler, such as "is"  ,  a separator
    x  anything else

So "one bull and 2 cwos" is "slfnx". Only spaces, brackets, quotes, : and = make no token.
"""

from __future__ import annotations

import re
from functools import lru_cache

from bullcow_host.solve import vocabulary
from bullcow_host.solve.spelling import LETTER
from bullcow_host.solve.vocabulary import ARTICLES, LABEL, NUMBERS, any_of, is_one_of


@lru_cache(maxsize=16)
def _scanner(marks: str) -> re.Pattern[str]:
    end = f"(?:(?<!{LETTER})|(?!{LETTER}))"
    own = f"[{re.escape(marks)}]" if marks else "(?!)"
    return re.compile(
        rf"""[\s:="`()\[\]{{}}] | '(?:(?<=[a-z]')s\b)? | (?<=[a-z]\()s\b   # bull's, cow(s)
          | (?P<comma> [,;|/\u3001] ) | (?P<n> \d\d?(?!\d) ) | (?P<p> [-+*._] )
          | (?P<s> {any_of(*NUMBERS)}{end} | (?<!\d)(?<!\d\ ) {any_of(*ARTICLES)} (?=\ [a-z]{{2}}) )
          | (?P<y> (?<=[a-z]{{2}}\ ) y (?=\ \w) )                         # Spanish for "and"
          | (?P<l> (?:{LABEL}|{own}) {end} )
          | (?P<f> {any_of(vocabulary.FILLERS)}{end} )
          | (?P<run> (?:{any_of(vocabulary.PEG_RUNS)}|{own}+) {end} )
          | (?P<x> {LETTER}+(?:'{LETTER}+)? | \d+ | [<>!~]=? | . )""",
        re.VERBOSE,
    )


@lru_cache(maxsize=1024)
def tokenize(text: str, marks: str = "") -> tuple[str, list[str]]:
    """The shape and the words of the text. The characters of `marks` are labels too."""
    shape, words = "", list[str]()
    for match in _scanner(marks).finditer(text):
        if match.lastgroup == "run":
            shape += "l" * len(match[0])
            words += match[0]
        elif kind := match.lastgroup:
            shape += "," if kind == "comma" else "f" if kind == "y" else kind
            words.append(match[0])
    return shape, words


def labels(text: str, marks: str = "") -> list[str]:
    return [word for kind, word in zip(*tokenize(text, marks), strict=True) if kind == "l"]


def value(word: str) -> int:
    """The number that a count stands for."""
    if word.isdecimal():
        return int(word)
    spelled = (count for count, entry in enumerate(NUMBERS) if is_one_of(entry, word))
    return next(spelled, ARTICLES.get(word, 0))
