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
        "just the bulls" if of_bulls else "the chips",
        one + 1,
        COUNTS[count],
        other + 1,
        COUNTS[their_count],
    )
    rows, opening = step.rows, [Page(text, step.rows)]
    own = [mark for mark in ours if mark not in theirs]
    rest = [mark for mark in theirs if mark not in ours]
    noun, gap = "bull" if of_bulls else "chip", count - their_count
    more = counted(gap, noun) + " more than" if gap else "as many %ss as" % noun
    earns = "row~%d must earn %s row~%d." % (one + 1, more, other + 1)
    if of_bulls:
        texts = ["The rows differ only in %s." % place_list(own), "There, " + earns]
    else:
        told = one + 1, other + 1, words.names(own), words.names(rest)
        texts = ["From row~%d to row~%d, we swap %s for %s." % told]
        texts.append("That loses %s." % counted(gap, noun) if gap else "The count stays the same.")
        if not fits(texts[0]) or len(own) == len(ours):
            texts = ["Only row~%d uses %s." % side for side in zip(told[:2], told[2:])]
            texts.append("With those, " + earns)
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
    text = "Add up the chips: rows~%d and %d have %s between them."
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
        text = "The code has only %s, so both rows counted at least %s."
        if not high:
            text = "The code needs %s: at least %s that neither row has."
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
        text = "If %s were in, it would use up two chips, one in each row."
        which = words.names(outs, "or")
        ending.append(Page(text % (which if fits(text % which) else "any of these"), rows, outs))
        text = "Then only %s could be in, but the code needs %s."
        ending.append(Page(text % (counted(places - 1, "digit"), COUNTS[places]), rows, outs))
    return opening + packed(pages) + packed(ending + words.hence("so ", outs, rows))
