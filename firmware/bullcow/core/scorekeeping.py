"""Results that people enter themselves, and their correction."""

from __future__ import annotations

from bullcow.core.rules import MAX_TRIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.match import Match


def outcomes(match: Match, leg: int) -> list[int]:
    """Every result that `leg` can have. At a larger table the last is an unbroken code."""
    if match.seats == 2:
        return list(range(1, MAX_TRIES + 2))
    return match.roles(leg)[1] + [match.result(leg, 0, False)]


def enter(match: Match, leg: int, result: int) -> bool:
    """Set the next leg's result or correct an earlier one. False if that voids a decider."""
    starts = [(match.rounds + index) * match.legs for index in range(match.deciders)]
    tied = [match.leaders(start) for start in starts]
    match.results = match.results[:leg] + [result] + match.results[leg + 1 :]
    for index, start in enumerate(starts):
        if match.leaders(start) != tied[index]:
            match.deciders = index
            match.results = match.results[:start]
            return False
    return True
