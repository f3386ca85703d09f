"""A legend, such as "O = right place, X = wrong place", says what the file's marks count."""

from __future__ import annotations

import re

from bullcow_host.solve.reading import refusal
from bullcow_host.solve.tokens import labels, tokenize
from bullcow_host.solve.vocabulary import BULLS, COWS, LABEL, NOTATIONS, PLACES, Notation, role

_SAYS = re.compile(r"\ ?[=:\u2192]|\ (?:-|means?|marks?|for|is|are|indicates?|shows?)\ ")
_DEFINED = re.compile(rf"""(?<![^\s,;("'])({LABEL}|[^\s\d])["']?(?: pegs?)?({_SAYS.pattern})""")
_MOST_MARKS = 8
_ELSE = "something else"  # A meaning that no notation agrees with.


class Legend:
    def __init__(self) -> None:
        self.meanings: dict[str, str] = {}
        self.line = 0  # The last that defined a mark.
        self.marks = ""  # Those of one character, which the vocabulary may lack.

    def take(self, number: int, text: str) -> bool:
        """Note the marks that a normalised line defines, and return whether there were any."""
        _, *parts = _DEFINED.split(text, maxsplit=2 * _MOST_MARKS) if _SAYS.search(text) else [text]
        for mark, says, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            if role(PLACES, mark) in (BULLS, COWS):  # "Right place: O"
                mark, rest = "".join(rest.replace(",", " ").split()[:1]), mark
            if not (meaning := mark and _meaning(mark, says, rest)):
                continue
            if len(mark) == 1 and meaning in (BULLS, COWS) and mark not in self.marks:
                self.marks += mark
            is_legible = mark not in self.marks or tokenize(mark, mark)[0] in ("l", "p")
            is_new = self.meanings.setdefault(mark, meaning) == meaning
            if not (is_legible and is_new) or len(self.marks) > _MOST_MARKS:
                raise refusal(f"line {number}: the legend cannot give {mark!r} that meaning")
            self.line = number
        return self.line == number

    def notations(self) -> list[Notation]:
        """The notations that a file may be in. A legend for both counts overrides the usual."""
        bulls, cows = (
            " ".join(re.escape(mark) for mark in self.marks if self.meanings[mark] == name)
            for name in (BULLS, COWS)
        )
        if not {BULLS, COWS} <= set(self.meanings.values()):
            return list(NOTATIONS)
        rows = [Notation("the file's legend", bulls, cows)]
        for row in NOTATIONS:
            if {BULLS, COWS} <= {role(row, mark) for mark in self.meanings} and not self.allows(
                row
            ):
                row = row._replace(bulls=row.cows, cows=row.bulls)
            rows.append(row)
        return list(filter(self.allows, rows))

    def allows(self, notation: Notation) -> bool:
        return all(role(notation, mark) in ("", name) for mark, name in self.meanings.items())


def _meaning(mark: str, says: str, text: str) -> str:
    """What a mark is said to count. A single letter or sign may be named, as in "B = black"."""
    words = [word for word in labels(text) if len(word) > 1]
    for notation in (PLACES, *NOTATIONS * (len(mark) == 1)):
        if names := {role(notation, word) for word in words} & {BULLS, COWS}:
            return _ELSE if len(names) > 1 or "not" in tokenize(text)[1] else names.pop()
    is_vague = {"correct", "right"} & set(words)  # "W = right colour" agrees with either count.
    return (
        _ELSE if len(mark) == 1 and says.strip() in ("=", "mean", "means") and not is_vague else ""
    )
