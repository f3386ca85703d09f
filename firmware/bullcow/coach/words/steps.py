"""The coach's reasoning in plain sentences, for the handheld and the host alike.

A text is a list of pages, each of which fits three lines of 26 characters.
"""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.coach.words.marks import (
    COUNTS,
    PAGE,
    MarkWords,
    answer_words,
    counted,
    listing,
    place_list,
    sentence,
)
from bullcow.core.game.rules import BULL
from bullcow.core.reasoner import step as how
from bullcow.core.reasoner.marks import (
    AT,
    HAS,
    affirms,
    bulls_of,
    digits_of,
    has,
    minor,
    opposite,
    parts,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.core.game.game import Move
    from bullcow.core.reasoner.step import Step

_MOST_ROWS = 5  # That are worth naming.
_MOST_CELLS = 4  # Such as "2 in place 1", that one page can list.


class Words(MarkWords):
    """Speaks of one game's rows. `symbol` spells a digit."""

    def __init__(self, moves: list[Move], symbol: Callable[[int], str] = str) -> None:
        super().__init__(symbol)
        self._moves = moves

    def look(self, step: Step) -> list[str]:
        """Where to look, without giving the step away."""
        if step.technique == how.TRY_CODES:
            return ["No short argument is left. Try the codes that might fit."]
        if 0 < len(step.rows) <= _MOST_ROWS:
            rows = "row " if len(step.rows) == 1 else "rows "
            rows += listing([str(row + 1) for row in step.rows])
        else:
            rows = "the rows" if step.rows else "your notes"
        if step.technique == how.SUPPOSE:
            told = self.clauses([opposite(step.facts[0])])[0]
            return ["What if %s? Test that on %s." % (told, rows)]
        verb = "Look at"
        if step.technique in (how.BULLS_NEEDED, how.BULLS_SPENT, how.COMPARE_BULLS):
            verb = "Count the bulls in"
        elif step.level == how.TWO_ROWS:
            verb = "Add up" if step.technique == how.TOGETHER else "Compare"
        return ["%s %s." % (verb, rows)]

    def explain(self, step: Step) -> list[str]:
        """The reasoning of a step, and any bookkeeping that follows."""
        return self.reasons(step) + [page for link in step.then for page in self.link(link)]

    def pages(self, step: Step) -> list[Page]:
        """Its reasons, each with the rows that it speaks of."""
        if step.chain:
            return self._suppose(step)
        return [Page(text, step.rows) for text in self.reasons(step)]

    def reasons(self, step: Step) -> list[str]:
        """The reasoning of a step, ending with its facts."""
        if step.technique == how.TRY_CODES:
            pages = ["No short argument shows this one: only trying the codes does."]
            pages += self._tell("in every code that fits, ", step.facts)
        elif step.technique == how.SUPPOSE:
            pages = [page.text for page in self._suppose(step)]
        elif step.level == how.TWO_ROWS:
            pages = self._two_rows(step)
        else:
            pages = self._one_row(step)
        return pages

    def link(self, link: Step) -> list[str]:
        """A step of bookkeeping, or a link of a chain."""
        digit, _, place = parts(link.facts[0])
        both = self._symbol(digit), place + 1
        if link.technique == how.LAST_DIGIT:
            return ["Now only %s is left for place %d, so it goes there." % both]
        if link.technique == how.LAST_PLACE and has(digit) in link.because:
            return ["We know %s is in, and only place %d is left, so it goes there." % both]
        return self._so("now " + self._reason(link), link.facts)

    def _suppose(self, step: Step) -> list[Page]:
        said = [opposite(step.facts[0])]
        pages = [Page(text, step.rows) for text in self._tell("suppose ", said)]
        said += step.because
        for link in step.chain:
            # Say the plain bookkeeping that a link needs, since the notes do not show it.
            unsaid = [mark for mark in link.because if mark not in said and not minor(mark)]
            pages += [Page(text, step.rows) for text in self._tell("then ", unsaid)]
            said += unsaid + list(link.facts)
            texts = self.link(link) if link.facts else [sentence("but " + self._breach(link))]
            pages.append(Page(texts[0], link.rows or step.rows))
            pages += [Page(text, step.rows) for text in texts[1:]]
        ending = self._tell("so we supposed wrongly: ", step.facts)
        return pages + [Page(text, step.rows) for text in ending]

    def _total(self, step: Step, row: int) -> tuple[int, str]:
        """What a step counts in a row, and how many the row has."""
        bulls, cows = divmod(self._moves[row][1], BULL)
        if step.technique in (how.BULLS_NEEDED, how.BULLS_SPENT, how.COMPARE_BULLS):
            return bulls, "bull"
        if step.technique == how.OUTSIDE:
            return len(self._moves[row][0]) - bulls - cows, "outside digit"
        return bulls + cows, "right digit"

    def reading(self, row: int) -> str:
        """What a row's answer says of its digits."""
        answer = self._moves[row][1]
        count = sum(divmod(answer, BULL))
        many = "exactly " + COUNTS[count] if count else "none"
        told = row + 1, answer_words(answer), many, "are" if count > 1 else "is"
        return "Row %d has %s, so %s of its digits %s in." % told

    def _which(self, step: Step, last: str) -> str:
        """The digits that a step rests on; bulls go by place if their guess repeats a digit."""
        guess = self._moves[step.rows[0]][0] if step.rows else b""
        if parts(step.because[0])[1] <= AT and len(set(guess)) < len(guess):
            return "in " + place_list(step.because, last)
        return self._names(step.because, last)

    def _share(self, subject: str, count: int, step: Step) -> str:
        """That the `count` things which a step counts are all known, or have no choice left."""
        if affirms(step.facts[0]):
            told, plain = " cannot be " + self._which(step, "or"), " can be found just one way"
        else:
            told = (" is " if count == 1 else " are ") + self._which(step, "and")
            plain = " are all known"
        return subject + (told if len("Now " + subject + told) < PAGE else plain)

    def _reason(self, step: Step) -> str:
        """Why a step of bookkeeping, or a link of a chain, holds."""
        if step.rows:
            row = step.rows[0] + 1
            count, noun = self._total(step, row - 1)
            if step.technique == how.DIGITS_NEEDED:
                return "row %d needs all its digits except %s" % (row, self._names(step.because))
            return self._share("row %d's %s" % (row, counted(count, noun)), count, step)
        if step.technique == how.LAST_PLACE:
            return "just enough places are left for every " + self._symbol(parts(step.facts[0])[0])
        if step.technique == how.NO_PLACE:
            return "no place is left for " + self._name(min(step.facts))
        if step.technique == how.CODE_FULL:
            return "all the code's digits are known"
        return "the code needs every digit that is left"

    def _breach(self, step: Step) -> str:
        """What is wrong at the end of a chain."""
        if step.rows:
            count, noun = self._total(step, step.rows[0])
            told = step.rows[0] + 1, counted(count, noun)
            if affirms(step.because[0]):
                plain = "row %d allows %s, and now there are more" % told
                full = plain + ": " + self._which(step, "and")
                return full if len("But " + full) < PAGE else plain
            left = "none is" if count == 1 else "too few are"
            return "row %d needs %s, and now " % told + left + " possible"
        digit, _, number = parts(step.because[0])
        if step.technique == how.LAST_DIGIT:
            return "then no digit is left for place %d" % (number + 1)
        if step.technique == how.PLACE_TAKEN:
            return "then %s are both in place %d" % (self._names(step.because[:2]), number + 1)
        if step.technique == how.LAST_PLACE:
            needed = [mark for mark in step.because if parts(mark)[1] == HAS]
            return "then no place is left for " + self._name(needed[0])
        if step.technique == how.SAME_DIGIT:
            if opposite(has(digit)) in step.because:
                return "then %s is both in and out" % self._symbol(digit)
            return "then the code has %s too often" % self._symbol(digit)
        return "then the code has too %s digits" % ("many" if affirms(step.because[0]) else "few")

    def _one_row(self, step: Step) -> list[str]:
        row = step.rows[0]
        guess, answer = self._moves[row]
        count, noun = self._total(step, row)
        if step.technique == how.NO_COWS:
            return [
                "Row %d has no cows, so each of its digits is either a bull or out." % (row + 1),
                "So cross off each one in all places but the one where it stands.",
            ]
        if noun == "bull":
            opening = "Row %d has %s" % (row + 1, counted(count, noun))
            if not count:
                pages = [opening + ", so none of its digits is in the right place."]
                if len(step.facts) > _MOST_CELLS:
                    return pages + self._tell("so ", step.facts)
                cells = [mark for mark in bulls_of(guess) if opposite(mark) in step.facts]
                told = ["%s in %s" % (self._name(m), place_list([m], "or")) for m in cells]
                return pages + ["Cross off %s." % listing(told)]
            pages = [opening + "."]
            if step.because and affirms(step.facts[0]):
                # On a page of its own, so that the notes still show the choice that is left.
                if len(set(guess)) < len(guess):
                    opening += ", but not %s." % self._which(step, "or")
                else:
                    verb = "it stands" if len(step.because) == 1 else "they stand"
                    opening += ", but its %s cannot be where %s." % (self._which(step, "and"), verb)
                return [opening] + self._tell("that leaves no choice: ", step.facts)
        elif not answer and step.technique != how.OUTSIDE:
            return self._so("row %d has %s" % (row + 1, answer_words(answer)), step.facts)
        else:
            pages = [self.reading(row)]
        if step.technique == how.OUTSIDE:
            pages.append("So the code has %s from outside this row." % counted(count, "digit"))
        if not (count and step.because):
            return pages + self._tell("that means ", step.facts)
        if affirms(step.facts[0]):
            pages += self._tell("we know ", step.because)
            reason = "just enough are left"
        else:
            reason = self._share("we know it" if count == 1 else "we know they", count, step)
        return pages + self._so(reason, step.facts)

    def _two_rows(self, step: Step) -> list[str]:
        one, other = step.rows
        (count, noun), (their_count, _) = self._total(step, one), self._total(step, other)
        if count < their_count:
            one, other, count, their_count = other, one, their_count, count
        kind = "the bulls" if noun == "bull" else "bulls plus cows"
        told = kind, one + 1, COUNTS[count], other + 1, COUNTS[their_count]
        pages = ["Count %s: row %d has %s, and row %d has %s." % told]
        marks_in = bulls_of if noun == "bull" else digits_of
        ours, theirs = marks_in(self._moves[one][0]), marks_in(self._moves[other][0])
        if step.technique == how.TOGETHER:
            shared = [mark for mark in ours if mark in theirs]
            pages += self._together(count + their_count, len(ours), shared)
            if count + their_count - len(shared) == len(ours):  # They hold the whole code.
                return pages + self._tell("so ", step.facts)
        else:
            own = [mark for mark in ours if mark not in theirs]
            if noun == "bull":
                pages.append("The two rows differ in %s." % place_list(own, "and"))
            else:
                rest = [mark for mark in theirs if mark not in ours]
                pages += [
                    "Only row %d uses %s." % (row + 1, self._names(marks))
                    for row, marks in ((one, own), (other, rest))
                ]
            gets = "keep the rows level"
            if count > their_count:
                gets = "put row %d ahead by %s" % (one + 1, COUNTS[count - their_count])
            pages.append("All else counts the same, so that must %s." % gets)
        pages += self._tell("we know ", step.because)
        return pages + self._tell("that works only if ", step.facts)

    def _together(self, total: int, places: int, shared: list[int]) -> list[str]:
        told = COUNTS[total], counted(places, "digit")
        pages = ["That makes %s in all, and the code has %s." % told]
        twice = total - places
        if twice > 0:
            verb = "was" if twice == 1 else "were"
            pages.append("So at least %s %s counted twice." % (counted(twice, "digit"), verb))
        pages.append("The rows share %s." % (self._names(shared) if shared else "no digit"))
        if twice == len(shared):
            return pages + ["These two rows hold the whole code. A digit in neither is out."]
        if twice < 0:
            pages.append("So the code needs %s that neither row has." % counted(-twice, "digit"))
        if shared:
            which = "further " if twice > 0 else ""
            pages.append("Each %sdigit counted twice leaves a gap for one in neither row." % which)
        return pages
