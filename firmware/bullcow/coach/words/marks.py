"""Marks and counts as phrases, set on pages that each fit three lines of 26 characters.

Counts are spelled out, so that a numeral is always a digit, a row or a place.
"""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

PAGE = 68  # So many characters of short words always wrap into a page.
COUNTS: tuple[str, ...] = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight")
COUNTS += ("nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen")
_COPIES = ("", "", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def counted(count: int, noun: str) -> str:
    return "%s %s%s" % (COUNTS[count] if count else "no", noun, "" if count == 1 else "s")


def listing(items: Sequence[str], last: str = "and") -> str:
    return items[0] if len(items) == 1 else "%s %s %s" % (", ".join(items[:-1]), last, items[-1])


def joined(clauses: list[str]) -> str:
    return ", ".join(clauses[:-1] + ["and " + clauses[-1]]) if len(clauses) > 1 else clauses[0]


def place_list(marks: Sequence[int], last: str) -> str:
    noun = "places " if len(marks) > 1 and last == "and" else "place "
    return noun + listing([str(place + 1) for place in sorted([parts(m)[2] for m in marks])], last)


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "."


def answer_words(answer: int) -> str:
    """Such as "one bull and two cows", or "two cows"."""
    bulls, cows = divmod(answer, BULL)
    if bulls and cows:
        return "%s and %s" % (counted(bulls, "bull"), counted(cows, "cow"))
    return counted(bulls + cows, "bull" if bulls else "cow") if answer else "no bulls or cows"


class MarkWords:
    """`symbol` spells a digit."""

    def __init__(self, symbol: Callable[[int], str] = str) -> None:
        self._symbol = symbol

    def _name(self, mark: int) -> str:
        digit, kind, copies = parts(mark)
        further = "a %s " % _COPIES[copies] if kind >= LACKS and copies > 1 else ""
        return further + self._symbol(digit)

    def _names(self, marks: Sequence[int], last: str = "and") -> str:
        """The digits of some marks. What lacks a 5 lacks a second 5, so that goes unsaid."""
        told = [(parts(m)[2], m) for m in marks if parts(m)[1] != LACKS or m - 1 not in marks]
        # By place, as in a row; or by copies, since "a second 1 and 4" reads as two seconds.
        return listing([self._name(mark) for _, mark in sorted(told)], last)

    def clauses(self, marks: Sequence[int], lead: str = "") -> list[str]:
        """Such as "5 is in place 2" and "7 and 8 are out". Each fits a page after `lead`."""
        room = PAGE - max(len(lead), len("That means ")) - len(" are out.")
        told = []
        for kind in (AT, HAS, LACKS, NOT_AT):
            some = sorted([mark for mark in marks if parts(mark)[1] == kind])
            if kind == LACKS:
                some = [mark for mark in some if mark - 1 not in some]
            while some:
                if kind >= LACKS:
                    group = some[:]
                    while len(self._names(group)) > room:
                        group.pop()
                    verb = "is" if len(group) == 1 else "are"
                    told.append(
                        "%s %s %s" % (self._names(group), verb, "in" if kind == HAS else "out")
                    )
                else:
                    group = [mark for mark in some if parts(mark)[0] == parts(some[0])[0]]
                    where = place_list(group, "and") if kind == AT else place_list(group, "or")
                    verb = "is" if kind == AT else "is not"
                    told.append("%s %s in %s" % (self._name(some[0]), verb, where))
                some = some[len(group) :]
        return told

    def _tell(self, lead: str, marks: Sequence[int]) -> list[str]:
        """`lead` and the clauses of `marks`, on as many pages as they need."""
        clauses = self.clauses(marks, lead)
        pages = []
        while clauses:
            taken = len(clauses)
            while taken > 1 and len(lead + joined(clauses[:taken])) >= PAGE:
                taken -= 1
            pages.append(sentence(lead + joined(clauses[:taken])))
            clauses, lead = clauses[taken:], "also, "
        return pages

    def _so(self, reason: str, marks: Sequence[int]) -> list[str]:
        whole = sentence("%s, so %s" % (reason, joined(self.clauses(marks))))
        return [whole] if len(whole) <= PAGE else [sentence(reason)] + self._tell("so ", marks)
