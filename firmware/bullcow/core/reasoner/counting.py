"""Levels 1 and 2: what one row says, and what two say between them."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.core.reasoner import step
from bullcow.core.reasoner.marks import all_digits, at, bulls_of, digits_of, on, opposite, opposites
from bullcow.core.reasoner.trace import step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.trail import Count

    # Exactly so many of some marks hold: the rows that say so, the marks, and how many.
    Tally: TypeAlias = tuple[tuple[int, ...], list[int], int]

_OF_BULLS = (step.BULLS_NEEDED, step.BULLS_SPENT, step.COMPARE_BULLS)


def _without(marks: list[int], others: list[int]) -> list[int]:
    return [mark for mark in marks if mark not in others]


def _open(sheet: bytearray, marks: list[int]) -> list[int]:
    return [mark for mark in marks if not (on(sheet, mark) or on(sheet, opposite(mark)))]


def _tallies(rules: Rules, moves: list[Move], sheet: bytearray, technique: int) -> Iterator[Tally]:
    earlier: list[tuple[int, list[int], int]] = []
    for row, (guess, answer) in enumerate(moves):
        bulls, cows = divmod(answer, BULL)
        if technique in _OF_BULLS:
            marks, total = bulls_of(guess), bulls
        else:
            marks, total = digits_of(guess), bulls + cows
        if technique == step.NO_COWS:
            # With repeats, a digit that is a bull may be elsewhere too.
            if not (cows or rules.repeats):
                cells = [at(d, place) for d in sorted(set(guess)) for place in range(len(guess))]
                yield (row,), _without(cells, bulls_of(guess)), 0
        elif not _open(sheet, marks):
            continue
        elif technique == step.OUTSIDE:
            yield (row,), _without(all_digits(rules), marks), rules.places - total
        elif technique < step.OUTSIDE:
            yield (row,), marks, total
        else:
            for other, theirs, their_total in earlier:
                if technique == step.TOGETHER:
                    # The two totals count shared digits twice, and miss those in neither row.
                    more = [mark for mark in marks if mark in theirs]
                    fewer = _without(all_digits(rules), marks + theirs)
                    gap = total + their_total - rules.places
                else:
                    more, fewer = _without(marks, theirs), _without(theirs, marks)
                    gap = total - their_total
                # The true marks of `more` outnumber those of `fewer` by `gap`.
                yield (other, row), more + opposites(fewer), gap + len(fewer)
            earlier.append((row, marks, total))


def counts(rules: Rules, moves: list[Move], sheet: bytearray, technique: int) -> Iterator[Count]:
    """The counts that a technique looks at. A tally is two: at least so many, and at most."""
    for rows, marks, total in _tallies(rules, moves, sheet, technique):
        if technique not in (step.DIGITS_SPENT, step.BULLS_SPENT, step.NO_COWS):
            yield technique, rows, marks, len(marks) - total
        if technique not in (step.DIGITS_NEEDED, step.BULLS_NEEDED):
            yield technique, rows, opposites(marks), total


def find(
    rules: Rules, moves: list[Move], sheet: bytearray, technique: int
) -> Job[step.Step | None]:
    """The technique's step that gives the most facts from the fewest marks, if it has one."""
    best, best_worth = None, 0
    for count in counts(rules, moves, sheet, technique):
        _, _, marks, spare = count
        for mark in marks:
            spare -= sheet[mark >> 3 ^ 1] >> (mark & 7) & 1  # Its opposite is on the sheet.
        facts = [] if spare else _open(sheet, list(marks))
        if facts:
            found = step_of(sheet, count, facts)
            worth = len(facts) - len(found.because)
            if not best or worth > best_worth:
                best, best_worth = found, worth
        yield
    return best
