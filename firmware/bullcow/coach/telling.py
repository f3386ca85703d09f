"""The coach's jobs that put what it has found on pages."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.coach.words.asides import Asides
from bullcow.coach.words.marks import PAGE
from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game, Move
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step

_MOST_STEPS = 3  # A longer argument is no help: the row that a guess contradicts says enough.


def _joined(pages: list[Page], notes: bytes = b"") -> list[Page]:
    """Short sentences are best read together. `notes` show from the last page."""
    joined: list[Page] = []
    for page in pages:
        if joined and joined[-1].rows == page.rows and len(joined[-1].text + page.text) < PAGE:
            joined[-1].text += " " + page.text
        else:
            joined.append(page)
    joined[-1].notes = notes
    return joined


def _on(rows: Sequence[int], texts: list[str], notes: bytes = b"") -> list[Page]:
    return _joined([Page(text, rows) for text in texts], notes)


def _refutation(words: Asides, steps: list[Step]) -> list[Page]:
    return [page for step in steps for page in _on(step.rows, words.explain(step))]


def clash(moves: list[Move], code: bytes) -> Job[list[Page]]:
    """How `code` contradicts a row, if it does."""
    yield
    row = contradicted(moves, code) - 1
    return (
        [] if row < 0 else _on((row,), Asides(moves).clash(code, row, score(code, moves[row][0])))
    )


def hint(
    game: Game, wrong: tuple[int, bool] | None, steps: list[Step], draft: bytes
) -> Job[list[Page]]:
    """For what `reasoning.hint` found, and a `draft` on the wheel."""
    words = Asides(game.moves)
    pages = _on((), words.wrong_mark(*wrong)) if wrong else []
    if wrong and wrong[1]:
        return pages + _refutation(words, steps)
    if draft and not game.fault(draft):
        pages += yield from clash(game.moves, draft)
    for step in steps:
        pages += _on(step.rows, words.look(step)) + _joined(words.pages(step))
    return pages


def no_step(moves: list[Move], count: int) -> Job[list[Page]]:
    yield
    return _on([len(moves) - 1] if moves and count > 1 else [], Asides(moves).no_step(count))


def walk(moves: list[Move], steps: list[Step], notes: list[bytes]) -> Job[list[Page]]:
    """For what `reasoning.walk` found."""
    words, sheets = Asides(moves), iter(notes)
    pages = []
    for step in steps:
        pages += _joined(words.pages(step), next(sheets))
        for link in step.then:
            pages += _on((), words.link(link), next(sheets))
        yield
    return pages


def look_back(
    game: Game, guess: bytes, proof: bytes, refuted: tuple[int, list[Step]] | None
) -> Job[list[Page]]:
    """For what `reasoning.look_back` found."""
    words = Asides(game.moves)
    pages = _on((), words.known(game.rules, proof))
    if refuted and len(refuted[1]) <= _MOST_STEPS:
        return pages + _on((), words.ignored(guess, refuted[0])) + _refutation(words, refuted[1])
    return pages + ((yield from clash(game.moves, guess)) or _on((), words.fitted(guess)))
