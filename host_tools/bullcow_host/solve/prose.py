"""Judges a line that has no guess: it may be prose, or what is left of a clue."""

from __future__ import annotations

import re
from typing import Literal

from bullcow_host.solve.answers import Answer, read_answer
from bullcow_host.solve.spelling import DATE
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.tokens import tokenize
from bullcow_host.solve.vocabulary import MIXED, TURN, role

# Figures that are no counts, as in "Digits 0-9", "a 3-digit code" and "Turn 2/10".
_IDLE = re.compile(rf"(?<=[a-z][ (])[01]-[3-9]\b|\ba \d-|\b{TURN} #?\d+(?:/\d+)?|{DATE.pattern}")
_FIRST_WORD = re.compile(rf"(?i)(?:\W*{TURN}\b)?[\W\d]*([a-z]{{3,8}})\b")
_SHORT = re.compile(r"\W*\w+(?:\W+\w+)?\.?$")
# The shapes of lines that hold counts or end in pegs, and of those that may speak of them.
_COUNTS = re.compile("nl|ln|^n[,px]?n|n[,p]*n[,p]*$|x.*ll$")
_HINT = re.compile("n.*l|sf*l|^[ns]x$|ll|[ns],*[ns]")


def verdict(
    line: str, text: str, symbols: Symbols, marks: str, *, is_title: bool, may_be_count: bool
) -> Literal["prose", "doubt", "clue"]:
    """`is_title` if no clue is above the line; `may_be_count` if the answer above lacks one."""
    plain = _IDLE.sub("~~", text)
    shape, words = tokenize(plain, marks)
    is_count = "l" in shape or (
        (re.search("[ns]", shape) or _SHORT.match(plain)) and not re.search(TURN, text)
    )
    if _COUNTS.search(shape) or (may_be_count and is_count):
        return "clue"
    # "Bagels" may be a title, and "Two greens" may speak of a guess.
    is_plain = bool(role(MIXED, words[1])) if shape == "sl" else not is_title
    if is_plain and isinstance(read_answer(":" + text, marks), Answer):
        return "clue"
    first = _FIRST_WORD.match(line)
    if first and (symbols.letters or not first[1].istitle()):  # It may be a guess in letters.
        word, rest = first[1], read_answer(text.partition(first[1].lower())[2], marks)
        if isinstance(rest, Answer) and rest.words != ("",):
            return "clue"
        if len(word) == symbols.places and (word.isupper() or re.findall(r"\w+", text) == [word]):
            return "doubt"
    return "doubt" if _HINT.search(shape) else "prose"
