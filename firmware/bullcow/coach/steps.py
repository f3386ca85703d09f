"""A step of reasoning as pages, for the handheld and the host alike.

A step on one row says what is known, what the row allows or needs, and what follows.
"""

from __future__ import annotations

from bullcow.coach.page import BROKEN, GLUE, SUPPOSING, Page, fits
from bullcow.coach.pairs import two_rows
from bullcow.coach.words import COUNTS, be, counted, joined, packed, place_list, sentence, sentences
from bullcow.core.game.rules import BULL
from bullcow.core.reasoner import step as how
from bullcow.core.reasoner.marks import (
    HAS,
    LACKS,
    affirms,
    bulls_of,
    digits_of,
    has,
    opposite,
    parts,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.coach.words import Words
    from bullcow.core.reasoner.step import Step

_OF_BULLS = (how.BULLS_NEEDED, how.BULLS_SPENT)
_PENCIL = "In pencil, "
# What a broken supposition proves, for each kind of mark.
_VERDICTS = ("cannot be in place~%d", "must be in place~%d", "must be out", "must be in")


def pages_of(words: Words, step: Step, asking: bool = False) -> list[Page]:
    """The step, and any bookkeeping that follows. If `asking`, it opens with where to look."""
    if step.technique == how.TRY_CODES:
        pages = [Page("No short argument shows this one: only trying the codes does.")]
        pages += words.hence("in every code that fits, ", step.facts, ())
    elif step.technique == how.SUPPOSE:
        pages = _suppose(words, step)
    elif step.level == how.TWO_ROWS:
        pages = two_rows(words, step)
    elif step.technique == how.NO_COWS:
        pages = _no_cows(words, step)
    else:
        pages = _question(words, step) * (asking and bool(step.because)) + _one_row(words, step)
    return pages + [page for link in step.then for page in _bookkeeping(words, link)]


def _answer(answer: int) -> str:
    bulls, cows = divmod(answer, BULL)
    if bulls and cows:
        return "%s and %s" % (counted(bulls, "bull"), counted(cows, "cow"))
    return counted(bulls + cows, "bull" if bulls else "cow") if answer else "no bulls or cows"


def _counted_in(words: Words, step: Step) -> tuple[list[int], int]:
    """The row's marks that a step counts, and how many of them hold."""
    guess, answer = words.moves[step.rows[0]]
    bulls, cows = divmod(answer, BULL)
    if step.technique in _OF_BULLS:
        return bulls_of(guess), bulls
    return digits_of(guess), bulls + cows


def _question(words: Words, step: Step) -> list[Page]:
    row = step.rows[0]
    marks, count = _counted_in(words, step)
    text = "Row~%d has " % (row + 1)
    if step.technique in _OF_BULLS:
        which = "digits can they" if count > 1 else "digit can it"
        text += "%s. Which %s be?" % (counted(count, "bull"), which)
    elif step.technique == how.OUTSIDE:
        told = COUNTS[count], COUNTS[len(marks)], COUNTS[len(marks) - count]
        text += "%s of the code's %s digits, so it lacks %s. Which?" % told
    else:
        told = _answer(words.moves[row][1]), COUNTS[count], be(count)
        text += "%s, so %s of its digits %s in." % told
    return [Page(text, step.rows, marks)]


def _told(words: Words, step: Step, marks: Sequence[int]) -> list[str]:
    """Clauses for marks that are all true or all false of a step's row."""
    if step.technique not in _OF_BULLS or len(marks) < 2:
        return words.clauses(marks)
    guess = words.moves[step.rows[0]][0]
    which = words.names(marks) if len(set(guess)) == len(guess) else place_list(marks)
    return [which + (" are bulls" if affirms(marks[0]) else " can't be bulls")]


def _demand(words: Words, step: Step, needs: bool) -> str:
    """What a row `needs` at least, or else allows at most."""
    marks, count = _counted_in(words, step)
    row = "row~%d " % (step.rows[0] + 1)
    if step.technique == how.OUTSIDE:
        lacked = len(marks) - count
        verb = "needs" if needs else "has only" if lacked else "has"
        return "the code %s %s that %slacks" % (verb, counted(lacked, "digit"), row)
    things = (
        counted(count, "bull") if step.technique in _OF_BULLS else counted(count, "digit") + " in"
    )
    return row + ("needs " if needs else "has only " if count else "has ") + things


def _so(
    known: list[Page],
    reason: str,
    clauses: list[str],
    step: Step,
    facts: Sequence[int],
    lead: str = "so ",
) -> list[Page]:
    """On one page if it can be; or else the conclusion stands by itself, after `lead`."""
    rows, because = step.rows, step.because
    whole = Page(sentence("%s, so %s" % (reason, joined(clauses))), rows, because, facts)
    pages = packed(known + [whole])
    if len(pages) == 1 and fits(whole.text):
        return pages
    lead = lead if fits(sentence(lead + joined(clauses))) else "so "
    ending = [Page(text, rows, because, facts) for text in sentences(lead, clauses)]
    return packed(known + [Page(sentence(reason), rows, because)]) + ending


def _premises(words: Words, step: Step, lead: str) -> list[Page]:
    texts = sentences(lead, _told(words, step, step.because))
    return [Page(text, step.rows, step.because) for text in texts]


def _one_row(words: Words, step: Step) -> list[Page]:
    row, facts, needs = step.rows[0], step.facts, affirms(step.facts[0])
    marks, count = _counted_in(words, step)
    lead = "nothing else is left, so " if needs and step.because else "so "
    if step.technique != how.OUTSIDE:  # All the rest of the row, or the count would look wrong.
        rest = marks if needs else map(opposite, marks)
        facts = tuple([mark for mark in rest if opposite(mark) not in step.because])
    elif needs and len(facts) == len(marks) - count:
        lead = "outside that row, only %s %s left. So " % (words.names(facts), be(len(facts)))
    if step.technique == how.BULLS_SPENT and not count:
        text = "Row~%d has no bulls, so none of its digits is in the right place." % (row + 1)
        return [Page(text, step.rows, (), facts)]
    reason = _demand(words, step, needs)
    if not step.because and step.technique != how.OUTSIDE:
        reason = "row~%d has %s" % (row + 1, _answer(words.moves[row][1]))
    return _so(_premises(words, step, ""), reason, _told(words, step, facts), step, facts, lead)


def _no_cows(words: Words, step: Step) -> list[Page]:
    row = step.rows[0]
    text = "Row~%d has no cows, so each of its digits is a bull or is out." % (row + 1)
    return [
        Page(text, step.rows, bulls_of(words.moves[row][0])),
        Page("Either way, none of them can be in any other place.", step.rows, (), step.facts),
    ]


def _bookkeeping(words: Words, step: Step) -> list[Page]:
    digit, _, place = parts(step.facts[0])
    both = words.symbol(digit), place + 1
    if step.technique == how.LAST_DIGIT:
        text = "Only %s is left for place~%d, so it goes there." % both
    elif step.technique == how.LAST_PLACE and has(digit) in step.because:
        text = "%s is in, and only place~%d is left for it, so it goes there." % both
    else:
        if step.technique == how.LAST_PLACE:
            reason = "just enough places are left for every " + both[0]
        elif step.technique == how.NO_PLACE:
            reason = "no place is left for " + words.name(min(step.facts))
        elif step.technique == how.CODE_FULL:
            reason = words.names(step.because) + " fill the code"
        else:
            reason = "the code needs every digit that is left"
        return _so([], reason, words.clauses(step.facts), step, step.facts)
    return [Page(text, (), step.because, step.facts)]


def _suppose(words: Words, step: Step) -> list[Page]:
    fact = step.facts[0]
    supposed = words.clauses([opposite(fact)])[0]
    pages = [Page("Suppose %s. Let's pencil that in, and see what breaks." % supposed)]
    if not fits(pages[0].text):
        pages[0].text = "Suppose %s." % supposed
    pages[0].found = [opposite(fact)]
    for link in step.chain[:-1]:
        pages += _one_row(words, link) if link.rows else _bookkeeping(words, link)
    for page in pages:
        page.tone = SUPPOSING
        if page.text[0].isdigit() and fits(_PENCIL + page.text):  # Or it would sound like a fact.
            page.text = _PENCIL + page.text
    for page in _breach(words, step.chain[-1]):
        page.tone = BROKEN
        pages.append(page)
    for page in pages:
        page.title = "If " + supposed.replace(GLUE, " ")
    _, kind, place = parts(fact)
    text = "That is impossible. So %s %s after all." % (words.name(fact), _VERDICTS[kind])
    return pages + [Page(text % (place + 1) if kind < LACKS else text, (), (), step.facts)]


def _breach(words: Words, step: Step) -> list[Page]:
    """What is wrong at the end of a chain."""
    if step.rows:
        demand = _demand(words, step, not affirms(step.because[0]))
        return packed(
            _premises(words, step, "now ") + [Page("But %s!" % demand, step.rows, step.because)]
        )
    digit, _, number = parts(step.because[0])
    if step.technique == how.LAST_DIGIT:
        text = "no digit is left for place~%d" % (number + 1)
    elif step.technique == how.PLACE_TAKEN:
        text = "%s are both in place~%d" % (words.names(step.because[:2]), number + 1)
    elif step.technique == how.LAST_PLACE:
        needed = [mark for mark in step.because if parts(mark)[1] == HAS]
        text = "%s is in, with no place left for it" % words.name(needed[0])
    elif step.technique != how.SAME_DIGIT:
        text = "the code has too %s digits" % ("many" if affirms(step.because[0]) else "few")
    elif opposite(has(digit)) in step.because:
        text = "%s is both in and out" % words.symbol(digit)
    else:
        text = "the code has %s too often" % words.symbol(digit)
    return [Page("But now %s!" % text, (), step.because)]
