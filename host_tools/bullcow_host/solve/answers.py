"""The grammar of an answer: bare counts, labelled counts or pegs. It leaves no token over."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from bullcow_host.solve import vocabulary
from bullcow_host.solve.spelling import PICTURE
from bullcow_host.solve.tokens import tokenize, value
from bullcow_host.solve.vocabulary import HEDGE, any_of, is_one_of

# What leads from a guess to its answer. A dash does, unless it may be a sign or a peg.
_LEAD = re.compile(
    rf"""(?: ^-(?=\w) | ^\s*-\s+(?=[+-]\S) )?
         (?: [-=]+> | -\s+(?=[^\s+|-]) | [\s,;:=/|"'()\[\]\u2192\u21d2]
           | (?:{any_of(vocabulary.ANSWER_NAMES)}\??|(?:you\ )?(?:got|have)) (?![a-z]) )*""",
    re.VERBOSE,
)
_GAP = re.compile(
    rf"""(?<=\w) (?: -(?=\d) | \ -\ (?=\w) )                            # 1-2, 1 bull - 2 cows
       | (?<={PICTURE})\ ?[x×]\ ?(?=\d) | (?<=\d)\ ?[x×]\ ?(?={PICTURE})  # ⚪x2
       | (?<=\w) [!\u3002]+ $""",
    re.VERBOSE,
)
_REMARK = re.compile(r"(.*)\(([^()\d?<>~]+)\)\s*")


class Answer(NamedTuple):
    words: tuple[str, ...]  # The label of each count, or "" for a bare one.
    counts: tuple[int, ...]
    pegs: bool = False  # Whether the counts come from repeating the labels.
    dashed: bool = False  # Whether its first dash may only part it from the guess.

    @property
    def is_bare(self) -> bool:
        return "" in self.words


NOTHING, ZERO = Answer((), ()), Answer(("",), (0,))


@lru_cache(maxsize=4096)
def read_answer(text: str, marks: str) -> Answer | str:
    """The answer that normalised text is, or else the part in the way: "" if it is empty."""
    answer = _answer(text, marks)
    if isinstance(answer, str) and (parts := _REMARK.fullmatch(text)):
        head, remark = _answer(parts[1], marks), parts[2].rstrip("!")
        is_idle = re.fullmatch("[xf,]+", tokenize(remark, marks)[0]) and not HEDGE.search(remark)
        # Where a count is left out, any other remark may be that count, misspelt.
        if isinstance(head, Answer) and (
            is_one_of(vocabulary.CHEERS, remark) or (is_idle and len(head.counts) > 1)
        ):
            return head
    return answer


def joined(one: Answer, other: Answer) -> Answer | None:
    """Two answers as the parts of one, if they are of a kind."""
    if NOTHING in (one, other) or (one.is_bare, one.pegs) != (other.is_bare, other.pegs):
        return None
    return Answer(one.words + other.words, one.counts + other.counts, one.pegs)


def _answer(text: str, marks: str) -> Answer | str:
    body = _LEAD.sub("", text.rstrip(" \t,;|\"')]"), count=1)
    plain = body if "+" in body else _GAP.sub(" ", body)
    tokens = list(zip(*tokenize(plain, marks), strict=True))
    if body.find(".") == len(body) - 1 and re.search(r"[\daeiu]", body):
        tokens.pop()  # After words or figures, this is a full stop and no padding.
    shape = "".join(kind for kind, _ in tokens)
    counts = tuple(value(word) for kind, word in tokens if kind in "ns")
    labels = tuple(word for kind, word in tokens if kind in "lp")
    if "x" in shape:
        return tokens[shape.index("x")][1]
    if re.fullmatch(r"(?:(?:[ns][lp]|[lp][ns]),*){1,3}", shape.replace("f", "")):
        return Answer(labels, counts)
    if shape == "s" and counts == (0,):
        return NOTHING
    if re.fullmatch("[ns](?:,*[ns])?", shape):
        return Answer(("",) * len(counts), counts)
    are_pegs = all(len(word) == 1 or is_one_of(vocabulary.PEG_WORDS, word) for word in labels)
    if are_pegs and ("a" not in labels or "a" in marks) and re.fullmatch("[lp][lp,]*", shape):
        pegs = Counter(labels)
        return Answer(tuple(pegs), tuple(pegs.values()), True, text.strip()[:2] == body[:2] == "- ")
    return body.strip() if shape else ""
