"""Reads the coach's sentences back, and checks each row, place, digit and count that they name.

Each phrase that holds a number has a reader here. A number that no reader takes fails the page.
"""

import re

from bullcow.coach.page import GLUE, fits
from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, at, has, opposite, parts

_COUNTS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_COUNTS += ["eleven", "twelve"]
_COPIES = ["second", "third", "fourth", "fifth", "sixth"]
_NAME = rf"(?:a (?:{'|'.join(_COPIES)}) )?\d"
_PARTS = {
    "N": rf"(no|{'|'.join(_COUNTS)})",
    "ROW": r"row (\d+)",
    "NAME": f"({_NAME})",
    "NAMES": rf"({_NAME}(?:(?:, {_NAME})* and {_NAME})?)",
    "PLACES": r"places? (\d(?:(?:, \d)* (?:and|or) \d)?)",
}
_NUMBER = re.compile(rf"\d|\b(?:{'|'.join(_COUNTS + _COPIES)}|many|few)\b")
_READERS = []


def reads(pattern):
    def register(reader):
        _READERS.append((re.compile(rf"\b{pattern.format(**_PARTS)}\b"), reader))
        return reader

    return register


def texts(pages):
    return [page.text.replace(GLUE, " ") for page in pages]


def n(word):
    return 0 if word == "no" else _COUNTS.index(word)


def named(names):
    """As the marks that say they are in."""
    found = re.findall(r"(?:a (\w+) )?(\d)", names)
    return [has(int(digit), _COPIES.index(copy) + 2 if copy else 1) for copy, digit in found]


def places(text):
    return [int(place) - 1 for place in re.findall(r"\d", text)]


class Reading:
    """One page. `carried` is what the earlier pages of its step said."""

    def __init__(self, page, moves, carried):
        self.page, self.moves, self.carried = page, moves, carried
        self.marks = {*page.about, *page.found}
        self.places = len(moves[0][0])
        self.spoken = set()

    def row(self, number):
        """Its guess, bulls and cows. A row that is named is lit."""
        assert int(number) - 1 in self.page.rows
        guess, answer = self.moves[int(number) - 1]
        return guess, *divmod(answer, 8)

    def chips(self, number):
        return sum(self.row(number)[1:])

    def digits(self, number):
        guess = self.row(number)[0]
        return {has(digit, guess[: at + 1].count(digit)) for at, digit in enumerate(guess)}

    def lit(self):
        return [row + 1 for row in self.page.rows]

    def says(self, marks):
        """Whatever is named is picked out."""
        self.spoken |= set(marks)
        return set(marks) <= self.marks


# Counts in one row.


@reads("{ROW} has no bulls or cows")
def _(page, row):
    return page.chips(row) == 0


@reads("{ROW} has no bulls, so none of its digits is in the right place")
def _(page, row):
    guess, bulls, _ = page.row(row)
    page.says(page.page.found)
    return not bulls and page.marks <= {opposite(at(d, place)) for place, d in enumerate(guess)}


@reads("{ROW} has no cows")
def _(page, row):
    return page.row(row)[2] == 0


@reads("none of them can be in any other place")
def _(page):
    guess = page.row(*page.lit())[0]
    cells = map(parts, page.page.found)
    page.says(page.page.found)
    return all(kind == NOT_AT and d in guess and guess[place] != d for d, kind, place in cells)


@reads("so {N} of its digits (?:is|are) in")
def _(page, count):
    return page.chips(*page.lit()) == n(count)


@reads("{ROW} has {N} bulls? and {N} cows?")
def _(page, row, bulls, cows):
    return page.row(row)[1:] == (n(bulls), n(cows))


@reads("{ROW} has {N} cows?")
def _(page, row, cows):
    return page.row(row)[1:] == (0, n(cows))


@reads("{ROW} (has|has only|needs) {N} (bulls?|digits? in)")
def _(page, row, verb, count, thing):
    actual = page.row(row)[1] if thing.startswith("bull") else page.chips(row)
    return actual == n(count) and (verb == "has" or demands(page, verb))


def demands(page, verb):
    """A row has only so many where marks hold, and needs so many where they do not."""
    return all((parts(mark)[1] in (AT, HAS)) == (verb != "needs") for mark in page.page.about)


@reads("{ROW} has {N} of the code's {N} digits, so it lacks {N}")
def _(page, row, count, whole, lacks):
    return (n(count), n(whole), n(lacks)) == (
        page.chips(row), page.places, page.places - page.chips(row),
    )  # fmt: skip


@reads("the code (has|has only|needs) {N} digits? that {ROW} lacks")
def _(page, verb, count, row):
    inside = page.digits(row)
    outside = not any(mark in inside or opposite(mark) in inside for mark in page.marks)
    return page.places - page.chips(row) == n(count) and outside and demands(page, verb)


# Two rows.


@reads("count (just the bulls|the chips): {ROW} has {N}, and {ROW} has {N}")
def _(page, kind, one, count, other, their_count):
    actual = [page.row(row)[1] if "just" in kind else page.chips(row) for row in (one, other)]
    page.carried["scores"] = dict(zip((one, other), actual, strict=True))
    page.carried["noun"] = "bull" if "just" in kind else "chip"
    return one != other and actual == [n(count), n(their_count)]


@reads("the rows differ only in {PLACES}")
def _(page, where):
    one, other = (page.row(row)[0] for row in page.lit())
    return places(where) == [place for place in range(page.places) if one[place] != other[place]]


def only_in(page, row):
    (other,) = set(page.lit()) - {int(row)}
    return page.digits(row) - page.digits(other)


@reads("from {ROW} to {ROW}, we swap {NAMES} for {NAMES}")
def _(page, one, other, own, rest):
    page.carried["lost"] = page.chips(one) - page.chips(other)
    return set(named(own)) == only_in(page, one) and set(named(rest)) == only_in(page, other)


@reads("only {ROW} uses {NAMES}")
def _(page, row, own):
    return set(named(own)) == only_in(page, row) and page.says(named(own))


@reads("{ROW} must earn (?:{N} (bull|chip)s? more than|as many (bull|chip)s as) {ROW}")
def _(page, one, gap, noun, same_noun, other):
    scores = page.carried["scores"]
    return scores[one] - scores[other] == n(gap or "no") and page.carried["noun"] in (
        noun,
        same_noun,
    )


@reads("(?:that loses {N} chips?|the count stays the same)")
def _(page, lost):
    return page.carried["lost"] == n(lost or "no")


def shared(page):
    return set.intersection(*map(page.digits, page.lit()))


@reads(r"rows (\d+) and (\d+) have {N} between them")
def _(page, one, other, total):
    page.carried["total"] = n(total)
    return one != other and page.chips(one) + page.chips(other) == n(total)


@reads("add {NAMES}: in the code, but in neither row")
def _(page, names):
    page.carried["total"] += len(named(names))
    used = set.union(*map(page.digits, page.lit()))
    return page.says(named(names)) and not used & set(named(names))


@reads("that counts {NAMES} twice")
def _(page, names):
    page.carried["total"] -= len(named(names))
    return page.says(named(names)) and set(named(names)) <= shared(page)


@reads("that (?:makes|leaves) {N}(?! choice)")
def _(page, total):
    return page.carried["total"] == n(total)


@reads("the code has only {N} digits, so both rows counted at least {N}")
def _(page, whole, twice):
    return n(whole) == page.places == page.carried["total"] - n(twice)


@reads("the code needs {N} digits: at least {N} that neither row has")
def _(page, whole, more):
    return n(whole) == page.places == page.carried["total"] + n(more)


@reads("none is counted twice")
def _(page):
    return page.carried["total"] == page.places


@reads("if (.+) were in, it would use up two chips, one in each row")
def _(page, names):
    return set(named(names) or map(opposite, page.page.about)) <= shared(page)


@reads("only {N} digits? could be in, but the code needs {N}")
def _(page, most, whole):
    return n(most) + 1 == n(whole) == page.places


@reads("outside that row, only {NAMES} (?:is|are) left")
def _(page, names):
    (row,), left = page.lit(), set(named(names))
    return (
        len(left) == page.places - page.chips(row)
        and not left & page.digits(row)
        and page.says(left)
    )


@reads("only {NAMES} (?:is|are) left, so")
def _(page, names):
    return len(named(names)) == abs(page.carried["total"] - page.places) and page.says(named(names))


# Bookkeeping, and how a supposition breaks.


@reads(r"only (\d) is left for place (\d)")
def _(page, digit, place):
    barred = all(parts(mark)[1:] == (NOT_AT, int(place) - 1) for mark in page.page.about)
    return barred and page.says([at(int(digit), int(place) - 1)])


@reads(r"(\d) is in, and only place (\d) is left for it")
def _(page, digit, place):
    digit, place = int(digit), int(place) - 1
    others = [opposite(at(digit, other)) for other in range(page.places) if other != place]
    return page.says([has(digit), at(digit, place), *others])


@reads(r"just enough places are left for every (\d)")
def _(page, digit):
    return all(parts(mark)[0] == int(digit) for mark in page.marks)


@reads("no place is left for {NAME}")
def _(page, name):
    digit, _, copies = parts(named(name)[0])
    return sum(parts(mark)[:2] == (digit, NOT_AT) for mark in page.marks) > page.places - copies


@reads("{NAME} is in, with no place left for it")
def _(page, name):
    digit, _, copies = parts(named(name)[0])
    barred = sum(parts(mark)[:2] == (digit, NOT_AT) for mark in page.marks)
    return page.says(named(name)) and barred > page.places - copies


@reads("{NAMES} fill the code")
def _(page, names):
    return len(named(names)) == page.places and page.says(named(names))


@reads(r"no digit is left for place (\d)")
def _(page, place):
    return all(parts(mark)[1:] == (NOT_AT, int(place) - 1) for mark in page.marks)


@reads(r"(\d) and (\d) are both in place (\d)")
def _(page, one, other, place):
    return one != other and page.says([at(int(digit), int(place) - 1) for digit in (one, other)])


@reads("the code has too (many|few) digits")
def _(page, which):
    kinds = {parts(mark)[1] for mark in page.marks}
    return kinds == {HAS} and len(page.marks) > page.places if which == "many" else kinds == {LACKS}


@reads(r"(\d) is both in and out")
def _(page, digit):
    affirmed = any(parts(mark)[:2] in ((int(digit), AT), (int(digit), HAS)) for mark in page.marks)
    return affirmed and page.says([opposite(has(int(digit)))])


@reads(r"the code has (\d) too often")
def _(page, digit):
    return all(parts(mark)[0] == int(digit) for mark in page.marks)


@reads("shows this one")
def _(page):
    return True


# Marks.


@reads("(?:{PLACES}|{NAMES}) (are|can't be) bulls")
def _(page, where, names, verb):
    guess = page.row(*page.lit())[0]
    assert where or len(set(guess)) == len(guess)
    spots = (
        places(where)
        if where
        else [guess.index(digit) for digit in map(int, re.findall(r"\d", names))]
    )
    cells = [at(guess[place], place) for place in spots]
    return page.says(cells if verb == "are" else [opposite(cell) for cell in cells])


@reads(r"(\d) (is|must be|is not|cannot be) in {PLACES}")
def _(page, digit, verb, where):
    cells = [at(int(digit), place) for place in places(where)]
    return page.says([opposite(cell) for cell in cells] if "not" in verb else cells)


@reads("{NAMES} (?:is|are|must be) (in|out)")
def _(page, names, verdict):
    return page.says([mark if verdict == "in" else opposite(mark) for mark in named(names)])


def check_pages(pages, moves):
    """The pages of one step fit, say only what is so of it, and name all that they find."""
    carried, spoken = {}, set()
    assert pages
    for page, whole in zip(pages, texts(pages), strict=True):
        assert whole.isascii() and whole[-1] in ".?!" and fits(page.text), whole
        reading = Reading(page, moves, carried)
        for text in re.split(r"(?<=[.?!]) ", whole.lower()):
            for pattern, reader in _READERS:
                for match in pattern.finditer(text):
                    assert reader(reading, *match.groups()), f"{whole}: {match[0]}"
                text = pattern.sub("#", text)
            assert not _NUMBER.search(text), f"{whole}: nothing reads {text!r}"
        spoken |= reading.spoken
    for mark in {mark for page in pages for mark in page.found}:
        # What lacks a 5 lacks a second 5.
        assert mark in spoken or (parts(mark)[1] == LACKS and parts(mark)[2] > 1), texts(pages)
