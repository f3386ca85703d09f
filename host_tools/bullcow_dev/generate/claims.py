"""Reads a lesson's sentences against its example, and finds what each page must show.

Every digit and count in a page must belong to one of the phrases here, and be true. A fact must
follow, for every code there is, from the page's rows and the notes so far. Only a question or a
sentence that starts with "If" may name a digit or a place without claiming anything.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

from bullcow.core.game.rules import BULL, Rules, score
from bullcow.core.reasoner.marks import (
    affirms,
    at,
    bulls_of,
    has,
    marks_of,
    opposite,
    opposites,
)
from bullcow.core.reasoner.trail import Trail

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

COUNTS = ("no", "one", "two", "three", "four", "five")
_PARTS = {
    "D": r"(\d)",
    "LIST": r"(\d(?:(?:, \d)* and \d)?)",
    "COUNT": f"({'|'.join(COUNTS)})",
    "CHIPS": "(bull|cow|chip)s?",
}
_UNREAD = re.compile(rf"\d|\b({'|'.join(COUNTS[1:])})\b|\bno (bull|cow|chip|digit)")
_PHRASES: list[tuple[re.Pattern[str], Callable[..., bool]]] = []


class UntrueError(ValueError):
    """A page says something that is false, unproved, or that nothing here can check."""


def _phrase(pattern: str) -> Callable[[Callable[..., bool]], Callable[..., bool]]:
    """Registers the check of a phrase. Of two that start together, the first registered wins."""

    def register(check: Callable[..., bool]) -> Callable[..., bool]:
        regex = re.sub("[A-Z]+", lambda part: _PARTS[part[0]], pattern)
        _PHRASES.append((re.compile(rf"\b{regex}\b"), check))
        return check

    return register


@cache
def _codes(rules: Rules) -> dict[bytes, frozenset[int]]:
    """Every code, with the marks that are true of it."""
    every = map(bytes, product(range(rules.low, rules.high + 1), repeat=rules.places))
    return {code: frozenset(marks_of(code)) for code in every if not rules.fault(code)}


def _digits(listed: str) -> list[int]:
    return [int(digit) for digit in re.findall(r"\d", listed)]


def _count(answer: int, kind: str) -> int:
    bulls, cows = divmod(answer, BULL)
    return {"bull": bulls, "cow": cows, "chip": bulls + cows}[kind]


@dataclass
class Reading:
    """A page, and the state of the notes after it. Rows and places count from 0."""

    rules: Rules
    moves: list[Move]
    known: list[int] = field(default_factory=list)  # Marks.
    supposed: list[int] = field(default_factory=list)  # A supposition, then what follows from it.
    text: str = ""
    rows: list[int] = field(default_factory=list)  # Those to light.
    named: list[int] = field(default_factory=list)  # The marks that it speaks of,
    found: list[int] = field(default_factory=list)  # and those that it proves or supposes.
    broken: bool = False  # The supposition has just failed.
    _row: int = -1  # The last that was named.

    def then(self, text: str, rows: Iterable[int] = ()) -> Reading:
        """The next page. It lights `rows` and those that it names, or else the same as this."""
        numbers = re.findall(r"\brows? (\d(?: and \d)?)", text.lower())
        lit = {*rows, *(number - 1 for number in _digits(" ".join(numbers)))}
        page = replace(self, text=text, rows=sorted(lit) or self.rows, broken=False)
        page.named, page.found = [], []
        page.known, page.supposed = self.known[:], [] if self.broken else self.supposed[:]
        if not all(0 <= row < len(self.moves) for row in page.rows):
            raise UntrueError(f"{text!r} names a row that is not there")
        for sentence in re.findall(r"[^ ][^.?!]*[.?!]?", text.lower()):
            page._read(sentence)
        return page

    def sheet(self, supposing: bool) -> bytearray:
        """The notes after their bookkeeping, with what is supposed or without."""
        trail = Trail(self.rules)
        for mark in self.known + self.supposed * supposing:
            trail.add(mark)
        trail.settle()
        return trail.sheet

    def _read(self, sentence: str) -> None:
        idle = sentence.endswith("?") or sentence.startswith("if ")
        rest = sentence
        while not idle and (
            found := [(m, check) for p, check in _PHRASES if (m := p.search(rest))]
        ):
            match, check = min(found, key=lambda pair: pair[0].start())
            if not check(self, *match.groups()):
                raise UntrueError(f"{self.text!r}: {match[0]!r} is false, or not yet proved")
            rest = rest[: match.start()] + "_" + rest[match.end() :]
        if idle:
            self._mention(re.sub(r"\brows? \d( and \d)?", "", sentence))
        elif unread := _UNREAD.search(rest):
            raise UntrueError(f"{self.text!r}: nothing checks its {unread[0]!r}")

    def _mention(self, sentence: str) -> None:
        place = re.search(r"place (\d)", sentence)
        digits = _digits(re.sub(r"place \d", "", sentence))
        if row := re.search(r"could row (\d)", self.text):
            self._name_row(row[1])
        self._name(digits)
        if place and digits:
            self.named[-len(digits) :] = [self._at(digit, place[1]) for digit in digits]

    def _at(self, digit: int | str, place: int | str) -> int:
        """The mark, for a place as a sentence counts it."""
        if not 0 < int(place) <= self.rules.places:
            raise UntrueError(f"{self.text!r} names a place that is not there")
        return at(int(digit), int(place) - 1)

    def _fitting(self, rows: Iterable[int]) -> list[bytes]:
        marks, moves = {*self.known, *self.supposed}, [self.moves[row] for row in rows]
        return [
            code
            for code, true in _codes(self.rules).items()
            if marks <= true and all(score(code, guess) == answer for guess, answer in moves)
        ]

    def _note(self, marks: list[int]) -> bool:
        """Whether they are proved. They go into the notes."""
        codes = self._fitting(self.rows) or self._fitting(())  # A supposition may break its row.
        self.found += marks
        (self.supposed or self.known).extend(marks)
        return bool(codes) and all({*marks} <= _codes(self.rules)[code] for code in codes)

    def _name(self, digits: Iterable[int]) -> None:
        for digit in digits:
            if not self.rules.low <= digit <= self.rules.high:
                raise UntrueError(f"{self.text!r} names a digit that is not there")
            self.named.append(has(digit))

    def _name_row(self, number: str) -> None:
        self.named += bulls_of(self._move(number)[0])

    def _move(self, number: str = "") -> Move:
        self._row = int(number) - 1 if number else self._row
        return self.moves[self._row]

    def _guesses(self) -> list[bytes]:
        return [self.moves[row][0] for row in self.rows]

    # What the rows show.

    @_phrase("row D has COUNT CHIPS more than row D")
    def _more(self, number: str, count: str, kind: str, other: str) -> bool:
        fewer = _count(self._move(other)[1], kind)
        return _count(self._move(number)[1], kind) - fewer == COUNTS.index(count)

    @_phrase("row D has (?:only )?COUNT CHIPS")
    def _has(self, number: str, count: str, kind: str) -> bool:
        return _count(self._move(number)[1], kind) == COUNTS.index(count)

    @_phrase("together they have (?:only )?COUNT CHIPS")
    def _sum(self, count: str, kind: str) -> bool:
        return sum(_count(self.moves[row][1], kind) for row in self.rows) == COUNTS.index(count)

    @_phrase("the code has COUNT digits")
    def _length(self, count: str) -> bool:
        return self.rules.places == COUNTS.index(count)

    @_phrase("rows D and D share (?:no digit|LIST)")
    def _share(self, first: str, second: str, listed: str | None) -> bool:
        shared = Counter(self._move(first)[0]) & Counter(self._move(second)[0])
        self._name(shared)
        return first != second and shared == Counter(_digits(listed or ""))

    @_phrase("both (?:rows )?have D in place D(?:, and D in place D)?")
    def _both_at(self, *numbers: str | None) -> bool:
        given = [int(number) for number in numbers if number]
        marks = [self._at(*pair) for pair in zip(given[::2], given[1::2], strict=True)]
        self.named += marks
        return len(self.rows) == 2 and all({*marks} <= {*bulls_of(g)} for g in self._guesses())

    @_phrase("LIST (?:is|are) in (both rows|neither row)")
    def _in_rows(self, listed: str, which: str) -> bool:
        self._name(_digits(listed))
        found = {digit in guess for digit in _digits(listed) for guess in self._guesses()}
        return len(self.rows) == 2 and found == {which == "both rows"}

    @_phrase("only row D has LIST")
    def _only(self, number: str, listed: str) -> bool:
        self._name(_digits(listed))
        guess = self._move(number)[0]
        return all([g for g in self._guesses() if d in g] == [guess] for d in _digits(listed))

    @_phrase("LIST are outside row D")
    def _outside(self, listed: str, number: str) -> bool:
        self._name(_digits(listed))
        every = range(self.rules.low, self.rules.high + 1)
        return _digits(listed) == [digit for digit in every if digit not in self._move(number)[0]]

    @_phrase("COUNT of (?:them|the others) must be in")
    def _missing(self, count: str) -> bool:
        return self.rules.places - _count(self._move()[1], "chip") == COUNTS.index(count)

    @_phrase("D stands in place D")
    def _stands(self, digit: str, place: str) -> bool:
        self.named.append(self._at(digit, place))
        return self.named[-1] in bulls_of(self._move()[0])

    # Supposing.

    @_phrase("suppose D is in(?: place D)?")
    def _suppose(self, digit: str, place: str | None) -> bool:
        self.supposed = [self._at(digit, place) if place else has(int(digit))]
        self.found, self.rows = self.supposed[:], []
        return bool(self._fitting(()))

    @_phrase("row D could (?:then )?get (?:only )?COUNT CHIPS")
    def _could_get(self, number: str, count: str, kind: str) -> bool:
        guess = self._move(number)[0]
        most = max(_count(score(code, guess), kind) for code in self._fitting(()))
        return most == COUNTS.index(count)

    @_phrase("breaks row D")
    def _breaks(self, number: str) -> bool:
        self.broken = True
        self._name_row(number)
        return bool(self.supposed) and not self._fitting([int(number) - 1])

    # Facts.

    @_phrase("D is (not )?in place D")
    def _placed(self, digit: str, denied: str | None, place: str) -> bool:
        mark = self._at(digit, place)
        return self._note([opposite(mark) if denied else mark])

    @_phrase("(a second )?LIST (?:is|are) (in|out)")
    def _in_or_out(self, second: str | None, listed: str, side: str) -> bool:
        digits = _digits(listed)
        marks = [has(digit, 2 if second else 1) for digit in digits]
        fair = len({*digits} & {*range(self.rules.low, self.rules.high + 1)}) == len(digits)
        return fair and self._note(marks if side == "in" else opposites(marks))

    @_phrase("the code has COUNT Ds?")
    def _copies(self, count: str, digit: str) -> bool:
        copies = COUNTS.index(count)
        return self._note([has(int(digit), copies), opposite(has(int(digit), copies + 1))])

    @_phrase("D is (?:the|its other|its) (bull|cow)")
    def _earns(self, digit: str, kind: str) -> bool:
        place = self._move()[0].find(int(digit))
        mark = at(int(digit), place)
        return place >= 0 and self._note(
            [mark] if kind == "bull" else [has(int(digit)), opposite(mark)]
        )

    @_phrase("D is the extra bull")
    def _extra(self, digit: str) -> bool:
        here = [guess.find(int(digit)) for guess in self._guesses()]
        return len({*here}) == 2 and self._earns(digit, "bull")

    @_phrase("cross off each digit where it stands")
    def _not_here(self) -> bool:
        return self._note(opposites(bulls_of(self._move()[0])))

    @_phrase("cross off their other places")
    def _not_elsewhere(self) -> bool:
        guess = self._move()[0]
        cells = [at(digit, place) for digit in guess for place in range(len(guess))]
        return self._note(opposites([cell for cell in cells if cell not in bulls_of(guess)]))

    @_phrase(r"the code is (\d+)")
    def _solved(self, code: str) -> bool:
        self.rows = list(range(len(self.moves)))
        self.found = list(filter(affirms, self.found))  # Crosses would hide the code.
        return len(code) == self.rules.places and self._note(bulls_of(bytes(map(int, code))))

    @_phrase("rows? D(?: and D)?")
    def _names_rows(self, first: str, second: str | None) -> bool:
        self._move(first)
        return first != second
