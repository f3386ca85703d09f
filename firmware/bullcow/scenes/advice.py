"""The stages, as in `tutor`, that only a hint has."""

from __future__ import annotations

from bullcow.scenes import tutor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.scenes.tutor import Remark


def examine(game: Game) -> Job[tuple[bytes, int]]:
    from bullcow.core.reasoner import proof

    return (yield from proof.examine(game.rules, game.moves))


def sheets(game: Game) -> Job[tuple[bytes, bytes]]:
    """The player's own marks, and all that their notes show."""
    from bullcow.core.reasoner.notes import notes_of

    yield
    notes = notes_of(game)
    return bytes(notes.own), notes.sheet


def reason(
    game: Game, proof: bytes, own: bytes, sheet: bytes, draft: bytes, first: bool
) -> Job[tuple[list[Remark], list[int], bool]]:
    """What to say, the marks that it leads to, and whether they put a wrong one right.

    Only a visit's `first` hint speaks of a mark that is merely hasty, or of the wheel's `draft`.
    """
    yield from tutor.load_reasoner()
    from bullcow.core.reasoner.coach import next_step, refute, wrong_mark
    from bullcow.core.reasoner.marks import opposite

    remarks: list[Remark] = []
    wrong = wrong_mark(own, proof)
    if wrong:
        mark, disproved = wrong
        if disproved or first:
            remarks.append(("wrong_mark", wrong, (), b""))
        if disproved:
            _, steps = (yield from refute(game.rules, game.moves, proof, [mark])) or (mark, [])
            return remarks + tutor.refuting(steps), [opposite(mark)], True
    if first and draft and not game.fault(draft):
        remarks += tutor.clashing(game.moves, draft)
    step = yield from next_step(game.rules, game.moves, proof, sheet)
    if not step:
        return remarks, [], False
    remarks.append(("look", (step,), step.rows, b""))
    remarks.append(("reasons", (step,), step.rows, b""))
    return remarks, list(step.facts), False


def write(game: Game, marks: list[int]) -> Job[None]:
    from bullcow.core.reasoner.notes import notes_of

    yield
    notes = notes_of(game)
    notes.add(marks)
    notes.keep(game)
