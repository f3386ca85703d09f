"""A table's header, which says where the guess and the counts are."""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from bullcow_host.solve import vocabulary
from bullcow_host.solve.legend import Legend
from bullcow_host.solve.spelling import LETTER
from bullcow_host.solve.tokens import labels, tokenize
from bullcow_host.solve.vocabulary import BULLS, COWS, MIXED, PLACES, TOTAL, any_of, is_one_of, role

_MOST_COLUMNS = 100
_ANSWER = re.compile(any_of(vocabulary.ANSWER_NAMES))
_PHRASE = re.compile(any_of(PLACES.bulls, PLACES.cows))
_NOT_NAME = re.compile(r"\(.*\)|^(?:num(?!ber)|no\.|n_|#)|count$|_")  # numCows, Cows (white)
_NO_GUESS = re.compile(r"(?:\b|_|guess)id\b|secret|year")
_CELLS = re.compile(r"[^\s\d,;|]\s*(?:[\t|;/]|,(?! ))\s*[^\s\d,;|]")
# What a title or a sentence has, and a row of names does not.
_PROSE = re.compile(
    r"""\b (?: the | an?(?=\ \w\w) | and|of|to|for|from|with|vs | my|we|our|you|it|this|that
             | is|are|was|so | game|puzzle | [a-z]+day | \d+ ) \b | & | [.!?]$""",
    re.VERBOSE,
)


class Header(NamedTuple):
    delimiter: str
    names: list[str]
    guesses: list[int]  # The columns that may hold the guess.
    answers: list[int]
    words: tuple[str, ...]  # The labels of its two counts, unless it has one column of answers.

    def cells(self, text: str) -> list[str]:
        """The cells of a row; none if the line does not fit these columns."""
        cells, width = _split(text, self.delimiter), len(self.names)
        has_note = is_one_of("notes? comments? remarks?", self.names[-1])
        # Between spaces, an empty cell cannot be seen, and shifts those after it.
        fewest = width - has_note if self.delimiter == " " else self.answers[-1] + 1
        fits = len(cells) >= fewest and (has_note or not any(cells[width:]))
        return cells + [""] * width if fits else []


def read_header(text: str, legend: Legend) -> Header | None:
    """The header that a normalised line is, if we know its words."""
    delimiter = next((mark for mark in "\t|;," if mark in text), " ")
    if delimiter == " ":
        text = _PHRASE.sub(lambda phrase: phrase[0].replace(" ", "_"), text.strip("#/ "))
    names = _split(text.rstrip(delimiter), delimiter)
    if len(names) > _MOST_COLUMNS or (delimiter == " " and (":" in text or _PROSE.search(text))):
        return None
    named = [(at, word) for at, name in enumerate(names) for word in _labels(name, legend)]
    whole = [(at, word) for at, word in named if len(word) > 1]
    pair = _pair(whole, legend) or _pair(named, legend)
    answers = [at for at, _ in pair] or [at for at, n in enumerate(names) if _ANSWER.fullmatch(n)]
    others = [at for at, n in enumerate(names) if at not in answers and not _NO_GUESS.search(n)]
    if any(is_one_of(vocabulary.TURN_NAMES, names[at]) for at in others):
        is_header = bool(pair) or (len(answers) == 1 and len(whole) < 2)
    else:  # "GBYO black white" is a clue, and "Pico Fermi Bagels" a title.
        are_pegs = all(is_one_of(vocabulary.PEG_WORDS, word) or not word[1:] for _, word in pair)
        is_header = bool(pair) and not (delimiter == " " and are_pegs)
    guesses = [at for at in others if names[at] == "guess"] or others
    words = tuple(word for _, word in pair)
    return Header(delimiter, names, guesses, sorted(set(answers)), words) if is_header else None


def may_be_header(text: str, is_aside: bool) -> bool:
    """Whether a normalised line may name the columns, or their order, in words that we lack.

    An aside, which is a comment or a legend, must say so more plainly.
    """
    if text.count('"') % 2:
        return False  # The end of a cell that has a line break in it.
    has_words = "x" in tokenize(text)[0]  # Among them, an initial is likelier a word.
    named = [word for word in labels(text) if word[1:] or not has_words]
    first = named and (role(MIXED, named[0]) or role(PLACES, named[0]))
    is_turned = first in (COWS, TOTAL) and (named[1:] or "first" in text)
    if (is_turned or re.search("cow.*bull", text)) and not re.search("cows? (?:and|&) bull", text):
        return True
    names = re.findall(rf"{LETTER}+|[^\s\x00-\x7f]+|[^\s#:-]+", text)
    if re.match(r"\W*guess(?!es| the | my )[^\d.!?]*$", text):
        return len(names) > 2 or bool(_CELLS.search(text))
    are_names = len(names) + text[0].isspace() > 2 and not _PROSE.search(text)
    return not is_aside and bool(are_names or _CELLS.search(text))


def _labels(name: str, legend: Legend) -> list[str]:
    """The labels that a column's name is: "cows/bulls" is two, and "hit rate" is none."""
    shape, words = tokenize(_NOT_NAME.sub(" ", name), legend.marks)
    if not re.fullmatch("f*[lp]f*(?:,l)?", shape) or vocabulary.HEDGE.search(name):
        return []
    found = [word for kind, word in zip(shape, words, strict=True) if kind in "lp"]
    if "(" not in name:
        return found
    # "White (right place)" says what it counts, and "Cows (and bulls)" is not the cows.
    is_mixed = len({role(MIXED, word) for word in labels(name) if word[1:]} - {""}) > len(found)
    return _PHRASE.findall(name) or ([] if is_mixed else found)


def _pair(named: list[tuple[int, str]], legend: Legend) -> list[tuple[int, str]]:
    """The two labels that give the counts, if every notation that finds two agrees."""
    for wanted in ({BULLS, COWS}, {BULLS, COWS, TOTAL}) if named[1:] else ():
        found = [
            {label: name for label in named if (name := role(notation, label[1])) in wanted}
            for notation in legend.notations()
        ]
        if pairs := {tuple(one) for one in found if len(one) == len(set(one.values())) == 2}:
            return list(pairs.pop()) if len(pairs) == 1 else []
    return []


def _split(text: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return text.split()
    rows = csv.reader(
        [text.strip(" ").removeprefix("|")], delimiter=delimiter, skipinitialspace=True
    )
    return [cell.strip() for cell in next(rows, [])]
