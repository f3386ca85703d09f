"""The jobs that put steps on pages, with the notes filling in as they go."""

from __future__ import annotations

from bullcow.coach.page import BROKEN, Page, fits
from bullcow.coach.steps import pages_of
from bullcow.coach.words import Words, joined
from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, given, listed, opposite, parts
from bullcow.core.reasoner.noted import ANYWHERE, SUMMARY_BYTES
from bullcow.core.reasoner.step import TRY_CODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step

_BLANK = bytes(SUMMARY_BYTES)


def jotted(rules: Rules, notes: bytes, marks: Sequence[int]) -> bytes:
    """A summary with more marks, and with what follows from them too plainly to be told."""
    lines, every = bytearray(notes), (1 << rules.places) - 1
    for mark in marks:
        digit, kind, number = parts(mark)
        no, yes = 2 * digit, 2 * digit + 1
        if kind == NOT_AT:
            lines[no] |= 1 << number
        elif kind == AT:
            lines[yes] |= 1 << number | 1 << ANYWHERE
            for other in range(0, SUMMARY_BYTES, 2):
                lines[other] |= (other != no) << number
            if not rules.repeats:
                lines[no] |= every ^ 1 << number
        elif kind == HAS:
            lines[yes] |= (1 if number == 1 else 3) << ANYWHERE
        elif kind == LACKS and number <= 2:
            lines[no] |= every | 3 << ANYWHERE if number == 1 else 2 << ANYWHERE
    return bytes(lines) if lines != notes else notes


def _shown(game: Game, notes: bytes, step: Step, asking: bool) -> list[Page]:
    """A step's pages, from these `notes` on. What is supposed goes once it has broken."""
    rules, supposed = game.rules, _BLANK
    pages = pages_of(Words(game.moves), step, asking)
    links = [mark for link in (step,) + tuple(step.then) for mark in link.because]
    pencilled = [mark for link in step.chain for mark in link.because]
    notes = jotted(rules, notes, step.because)
    for page in pages:
        if page.tone:
            known = [mark for mark in page.about if mark in pencilled]
            page.supposed = supposed = jotted(rules, supposed, known + list(page.found))
        else:
            known = [mark for mark in page.about if mark in links]
            notes = jotted(rules, notes, known + list(page.found))
        page.notes = notes
    return pages


def walk(game: Game, steps: list[Step], asking: bool = False) -> Job[list[Page]]:
    """All the steps, from blank notes."""
    notes = jotted(game.rules, _BLANK, listed(given(game.rules)))
    pages: list[Page] = []
    for step in steps:
        pages += _shown(game, pages[-1].notes if pages else notes, step, asking)
        yield
    return pages


def hint(game: Game, notes: bytes, steps: list[Step], room: int) -> Job[tuple[list[Page], int]]:
    """The first step, as many more as fit in `room` pages, and how many steps that is.

    It stops short of a step that has no argument to show.
    """
    pages: list[Page] = []
    for count, step in enumerate(steps):
        more = _shown(game, pages[-1].notes if pages else notes, step, not pages)
        if step.technique == TRY_CODES or (pages and len(pages + more) > room):
            return pages, count
        pages += more
        yield
    return pages, len(steps)


def hunches(game: Game, notes: bytes, marks: list[int]) -> Job[Page]:
    """That the rows have yet to prove the player's `marks`."""
    yield
    told = "Not proved yet: %s." % joined(Words(game.moves).clauses(marks))
    texts = (
        told + " I will not rely on that.",
        told,
        "These marks are not proved yet. I will not rely on them.",
    )
    page = Page(next(text for text in texts if fits(text)), (), marks)
    page.notes, page.supposed = notes, jotted(game.rules, _BLANK, marks)
    return page


def mending(
    game: Game, notes: bytes, mark: int, steps: list[Step], room: int
) -> Job[tuple[list[Page], str]]:
    """That a mark is wrong, then the `steps` if they all fit in `room` pages; and what is so."""
    wrong, right = [Words(game.moves).clauses([one])[0] for one in (mark, opposite(mark))]
    page = Page("Your notes say %s, but that is wrong." % wrong, (), [mark])
    page.tone, page.notes, page.supposed = BROKEN, notes, jotted(game.rules, _BLANK, [mark])
    pages, told = yield from hint(game, notes, steps, room)
    return [page] + (pages if told == len(steps) and len(pages) <= room else []), right
