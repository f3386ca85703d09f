"""Marks and counts as phrases, and sentences set on pages.

Counts are spelled out, so that a numeral is a digit, a row, a place or a number of codes.
"""

from __future__ import annotations

from bullcow.coach.page import Page, fits
from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from bullcow.core.game.game import Move

COUNTS: tuple[str, ...] = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight")
COUNTS += ("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen")
_COPIES = ("", "", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_LONGEST_LIST = 36  # Characters. With a verb and a short lead, it fits a page.


def counted(count: int, noun: str) -> str:
    return "%s %s%s" % (COUNTS[count] if count else "no", noun, "" if count == 1 else "s")


def be(count: int) -> str:
    return "are" if count > 1 else "is"


def listing(items: Sequence[str], last: str = "and") -> str:
    return items[0] if len(items) == 1 else "%s %s %s" % (", ".join(items[:-1]), last, items[-1])


def joined(clauses: list[str]) -> str:
    return ", ".join(clauses[:-1] + ["and " + clauses[-1]]) if len(clauses) > 1 else clauses[0]


def place_list(marks: Sequence[int], last: str = "and") -> str:
    noun = "places~" if len(marks) > 1 and last == "and" else "place~"
    return noun + listing([str(place + 1) for place in sorted([parts(m)[2] for m in marks])], last)


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text[-1] in "?!" else ".")


def packed(pages: list[Page]) -> list[Page]:
    """Short sentences are best read together."""
    kept = pages[:1]
    for page in pages[1:]:
        last = kept[-1]
        text = last.text + " " + page.text
        if fits(text):
            about, found = tuple(last.about) + tuple(page.about), page.found or last.found
            if last.found and last.found != found:
                found = tuple(last.found) + tuple(found)
            kept[-1] = Page(text, page.rows, about, found)
        else:
            kept.append(page)
    return kept


class Words:
    """Speaks of one game's rows. `symbol` spells a digit."""

    def __init__(self, moves: list[Move], symbol: Callable[[int], str] = str) -> None:
        self.moves = moves
        self.symbol = symbol

    def name(self, mark: int) -> str:
        digit, kind, copies = parts(mark)
        further = "a %s " % _COPIES[copies] if kind >= LACKS and copies > 1 else ""
        return further + self.symbol(digit)

    def names(self, marks: Sequence[int], last: str = "and") -> str:
        # By place, as in a row; or by copies, since "a second 1 and 4" reads as two seconds.
        order = sorted([(parts(mark)[2], mark) for mark in marks])
        return listing([self.name(mark) for _, mark in order], last)

    def clauses(self, marks: Sequence[int]) -> list[str]:
        """Such as "5 is in place 2" and "7 and 8 are out"."""
        told = []
        for kind in (AT, HAS, LACKS, NOT_AT):
            some = sorted([mark for mark in marks if parts(mark)[1] == kind])
            if kind == LACKS:  # What lacks a 5 lacks a second 5, so that goes unsaid.
                some = [mark for mark in some if mark - 1 not in some]
            while some:
                if kind >= LACKS:
                    group = some[:]
                    while len(self.names(group)) > _LONGEST_LIST and group[1:]:
                        group.pop()
                    verdict = "in" if kind == HAS else "out"
                    told.append("%s %s %s" % (self.names(group), be(len(group)), verdict))
                else:
                    group = [mark for mark in some if parts(mark)[0] == parts(some[0])[0]]
                    where = place_list(group, "and" if kind == AT else "or")
                    verb = "is" if kind == AT else "is not"
                    told.append("%s %s in %s" % (self.name(some[0]), verb, where))
                some = some[len(group) :]
        return told

    def given(self, lead: str, marks: Sequence[int], rows: Sequence[int]) -> list[Page]:
        """Marks that are known, after a `lead`."""
        return [Page(text, rows, marks) for text in sentences(lead, self.clauses(marks))]

    def hence(self, lead: str, marks: Sequence[int], rows: Sequence[int]) -> list[Page]:
        """Marks that follow."""
        return [Page(text, rows, (), marks) for text in sentences(lead, self.clauses(marks))]


def sentences(lead: str, clauses: list[str]) -> list[str]:
    """`lead` and the clauses, in as few sentences as each fit a page."""
    texts = []
    while clauses:
        taken = len(clauses)
        while taken > 1 and not fits(sentence(lead + joined(clauses[:taken]))):
            taken -= 1
        texts.append(sentence(lead + joined(clauses[:taken])))
        clauses, lead = clauses[taken:], "also, "
    return texts
