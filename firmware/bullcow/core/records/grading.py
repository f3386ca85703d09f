"""Jobs that grade the last games. Each grade is kept as it is found, so none is found twice."""

from __future__ import annotations

from bullcow.core.records.recent import games
from bullcow.core.records.records import GRADE, NO_SKILL, TO_GRADE
from bullcow.core.solver.judgement import UNGRADED
from bullcow.core.solver.review import sum_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.records.records import Records


def _grade(records: Records, at: int, game: Game) -> Job[int]:
    skill, mistake = yield from sum_up(game)
    grade = bytes((NO_SKILL if skill == UNGRADED else skill, mistake))
    records.recent = records.recent[:at] + grade + records.recent[at + GRADE :]
    return skill


def catch_up(records: Records) -> Job[None]:
    """Grade every game that awaits it, the oldest first, since that is the next to go."""
    waiting = [(at, past) for at, past, _ in games(records.recent) if past.skill == TO_GRADE]
    for at, past in reversed(waiting):
        yield from _grade(records, at, past.game())


def skill_of(records: Records, game: Game) -> Job[int]:
    """From 0 to 100, or UNGRADED."""
    packed = game.packed()
    for at, past, _ in games(records.recent):
        if past.packed == packed and past.skill != NO_SKILL:
            return (yield from _grade(records, at, game)) if past.skill == TO_GRADE else past.skill
    return (yield from sum_up(game))[0]
