"""The coach's jobs that need the reasoner. Their results are plain values and steps."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.reasoner.coach import next_step, refute, walkthrough, wrong_mark
from bullcow.core.reasoner.marks import flip, marks_of
from bullcow.core.reasoner.notes import notes_of, summary
from bullcow.core.reasoner.trail import Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step


def hint(game: Game, proof: bytes) -> Job[tuple[tuple[int, bool] | None, list[Step]]]:
    """A mark that is wrong or hasty, and the steps that disprove it or else the next step."""
    notes = notes_of(game)
    wrong = wrong_mark(notes.own, proof)
    if wrong and wrong[1]:
        refuted = yield from refute(game.rules, game.moves, proof, [wrong[0]])
        return wrong, refuted[1] if refuted else []
    step = yield from next_step(game.rules, game.moves, proof, notes.sheet)
    return wrong, [step] if step else []


def write(game: Game, marks: list[int]) -> Job[None]:
    yield
    notes = notes_of(game)
    notes.add(marks)
    notes.keep(game)


def walk(game: Game, proof: bytes) -> Job[tuple[list[Step], list[bytes]]]:
    """The steps to a puzzle's code, and the notes after each of them and each of their links."""
    steps = yield from walkthrough(game.rules, game.moves, proof)
    trail = Trail(game.rules)
    notes = []
    for step in steps:
        for fact in step.facts:
            trail.add(fact)
        trail.settle()
        sheet = trail.sheet[:]
        for link in step.then:  # What is still to be told does not show yet.
            for fact in link.facts:
                flip(sheet, fact)
        notes.append(summary(sheet))
        for link in step.then:
            for fact in link.facts:
                flip(sheet, fact)
            notes.append(summary(sheet))
        yield
    return steps, notes


def look_back(
    game: Game, guess: bytes, proof: bytes
) -> Job[tuple[bytes, tuple[int, list[Step]] | None]]:
    """The notes that could have been made, and a mark of `guess` that the rows had disproved."""
    refuted = None
    if contradicted(game.moves, guess):
        refuted = yield from refute(game.rules, game.moves, proof, marks_of(guess))
    return summary(proof), refuted
