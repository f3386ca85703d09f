"""What people put into a match themselves: results, corrections, absences and an early end."""

from __future__ import annotations

from bullcow.core.game.match import NOBODY
from bullcow.core.game.rules import MAX_TRIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match

FINE, TOO_FEW, NO_BREAKER, NO_RIVAL = range(4)  # Whether play can go on with those present.


def outcomes(match: Match, leg: int) -> list[int]:
    """Every result that `leg` can have. At a larger table the last is an unbroken code."""
    if match.seats == 2:
        return list(range(1, MAX_TRIES + 2))
    return match.roles(leg)[1] + [match.result(leg, 0, NOBODY)]


def enter(match: Match, leg: int, result: int) -> bool:
    """Set the next leg's result or correct an earlier one. False if that voids a decider."""
    starts = [(match.rounds + index) * match.legs for index in range(match.deciders)]
    tied = [match.leaders(start) for start in starts]
    match.results = match.results[:leg] + [result] + match.results[leg + 1 :]
    for index, start in enumerate(starts):
        if match.leaders(start) != tied[index]:
            rewind(match, start)
            match.deciders = index
            return False
    return True


def rewind(match: Match, leg: int) -> None:
    """Make `leg` the next to be played, by whoever is at the table now."""
    match.results, match.missed = match.results[:leg], match.missed[:leg]
    match.deciders = max(0, min(match.deciders, match.round_of(leg) - match.rounds))


def finish(match: Match) -> None:
    """End the match after its last whole round."""
    played = len(match.results) // match.legs
    rewind(match, played * match.legs)
    match.rounds = min(match.rounds, played)
    match.deciders = played - match.rounds


def seating_fault(match: Match, playing: bool) -> int:
    """`playing` says that a code is being broken."""
    if len(match.leftwards(0)) < 2:
        return TOO_FEW
    if match.deciders:
        rivals = match.leaders((match.rounds + match.deciders - 1) * match.legs)
        if sum([match.plays(seat) for seat in rivals]) < 2:
            return NO_RIVAL
    if playing and not any(match.plays(seat) for seat in match.roles(len(match.results))[1]):
        return NO_BREAKER
    return FINE


def come_or_go(match: Match, seat: int, playing: bool) -> int:
    """Sit `seat` out, or let it rejoin. Any fault is returned, and then nothing has changed."""
    before = match.away, match.missed
    begun = len(match.results) + playing
    match.missed = (match.missed + bytes([match.away] * begun))[:begun]
    match.away ^= 1 << seat
    fault = seating_fault(match, playing)
    if fault:
        match.away, match.missed = before
    return fault
