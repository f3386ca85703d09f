"""The jobs that put steps on pages, with the notes filling in as they go."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.coach.steps import pages_of
from bullcow.coach.words import Words
from bullcow.core.reasoner.jotting import BLANK_SUMMARY, jotted
from bullcow.core.reasoner.marks import given, listed
from bullcow.core.reasoner.step import TRY_CODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step


def _shown(game: Game, notes: bytes, step: Step, asking: bool) -> list[Page]:
    """A step's pages, from these `notes` on. What is supposed goes once it has broken."""
    rules, supposed = game.rules, BLANK_SUMMARY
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
    notes = jotted(game.rules, BLANK_SUMMARY, listed(given(game.rules)))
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
