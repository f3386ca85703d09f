"""The steps that take two rows, as pages."""

from __future__ import annotations

from bullcow.coach.page import Page, fits
from bullcow.coach.words import COUNTS, be, counted, packed, place_list, sentence
from bullcow.core.game.rules import BULL
from bullcow.core.reasoner.marks import affirms, bulls_of, digits_of, opposite
from bullcow.core.reasoner.step import COMPARE_BULLS, TOGETHER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.coach.words import Words
    from bullcow.core.reasoner.step import Step


def two_rows(words: Words, step: Step) -> list[Page]:
    """The first page stands alone, so that a reader can try the rest."""
    of_bulls, sides = step.technique == COMPARE_BULLS, []
    for row in step.rows:
        guess, answer = words.moves[row]
        bulls, cows = divmod(answer, BULL)
        sides.append(
            (bulls, row, bulls_of(guess)) if of_bulls else (bulls + cows, row, digits_of(guess))
        )
    if sides[0][0] < sides[1][0] and step.technique != TOGETHER:
        sides.reverse()
    (count, one, ours), (their_count, other, theirs) = sides
    if step.technique == TOGETHER:
        shared = [mark for mark in ours if mark in theirs]
        return _together(words, step, count + their_count, len(ours), shared)
    text = "Count %s: row~%d has %s, and row~%d has %s." % (
        "just the bulls" if of_bulls else "bulls and cows",
        one + 1,
        COUNTS[count],
        other + 1,
        COUNTS[their_count],
    )
    rows, opening = step.rows, [Page(text, step.rows)]
    own = [mark for mark in ours if mark not in theirs]
    rest = [mark for mark in theirs if mark not in ours]
    gap = COUNTS[count - their_count] + " more than" if count > their_count else "the same as"
    if of_bulls:
        texts = ["The rows differ only in %s." % place_list(own)]
        texts.append("There, row~%d must score %s row~%d." % (one + 1, gap, other + 1))
    else:
        told = words.names(own), one + 1, words.names(rest), other + 1
        texts = ["They use the same digits, but for %s in row~%d, and %s in row~%d." % told]
        if not fits(texts[0]) or len(own) == len(ours):
            texts = ["Only row~%d uses %s." % (row, names) for names, row in (told[:2], told[2:])]
        texts.append("So %s must score %s %s." % (words.names(own), gap, words.names(rest)))
        if not fits(texts[-1]):
            texts[-1] = "With those, row~%d must score %s row~%d." % (one + 1, gap, other + 1)
    pages = [Page(text, rows, own + rest) for text in texts]
    ending = words.given("we know ", step.because, rows)
    ending += words.hence("that works only if " if not ending else "then ", step.facts, rows)
    return opening + packed(pages + packed(ending))


def _together(words: Words, step: Step, total: int, places: int, shared: list[int]) -> list[Page]:
    """The total counts a shared digit twice and misses one in neither row. Either it is too high
    unless every shared digit is in, or too low unless every digit in neither row is."""
    rows, fact = step.rows, step.facts[0]
    high = fact in shared if affirms(fact) else opposite(fact) not in shared
    known = [mark for mark in step.because if affirms(mark)]
    ins = [mark for mark in step.facts if affirms(mark)]
    outs = [mark for mark in step.facts if not affirms(mark)]
    text = "Add up the bulls and cows: rows~%d and %d have %s between them."
    opening, pages = [Page(text % (rows[0] + 1, rows[1] + 1, COUNTS[total]), rows)], []
    if known:
        total += len(known) if high else -len(known)
        text = "Add %s: in the code, but in neither row." if high else "But that counts %s twice."
        pages.append(Page(text % words.names(known), rows, known))
        pages.append(
            Page("That %s %s." % ("makes" if high else "leaves", COUNTS[total]), rows, known)
        )
    gap = total - places if high else places - total
    if gap:
        text = "The code has only %s, so both rows counted %s of them."
        if not high:
            text = "The code has %s, so it needs %s that neither row has."
        pages.append(Page(text % (counted(places, "digit"), COUNTS[gap]), rows, ins))
    pages += words.given("", [mark for mark in step.because if not affirms(mark)], rows)
    lead = "only %s %s left, so " % (words.names(ins), be(gap)) if len(ins) == gap > 0 else ""
    short = lead and fits(sentence(lead + words.clauses(ins)[0]))
    pages += words.hence(lead if short else "that leaves no choice: ", ins, rows)
    ending = []
    if outs and high:
        text = "That fills the code." if gap else "None is counted twice, so that fills the code."
        ending.append(Page(text, rows))
    elif outs:
        text = "If %s were in, both rows would count it." % words.names(outs, "or")
        ending.append(
            Page(text if fits(text) else "Both rows would count any of these.", rows, outs)
        )
        ending.append(Page("Then they would hold too little to fill the code.", rows, outs))
    return opening + packed(pages) + packed(ending + words.hence("so ", outs, rows))
