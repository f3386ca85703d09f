"""Finds something that the clues prove, for a hint."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.candidates import Candidates
    from bullcow.core.game import Game
    from bullcow.core.jobs import Job


def possible(found: Candidates) -> Job[list[int]]:
    """For each place, the digits that some code has there: bit d stands for digit d."""
    places = [0] * found.rules.places
    tails = 0
    for index, chunk in enumerate(found.chunks):
        if chunk:
            tails |= chunk
            for place, digit in enumerate(found.digits(index, found.head)):
                places[place] |= 1 << digit
            yield
    for place in range(found.head, len(places)):
        for digit in range(found.rules.low, found.rules.high + 1):
            if tails & found.mask(place, digit):
                places[place] |= 1 << digit
    return places


def fact(game: Game, places: list[int]) -> str:
    """The most telling fact that the player's notes lack. `places` comes from `possible`."""
    digits = range(game.rules.low, game.rules.high + 1)
    anywhere = 0
    for mask in places:
        anywhere |= mask
    facts = []
    for digit in digits:
        noted = 3 * bool(game.notes[digit])
        if not anywhere >> digit & 1:
            facts.append((1 + noted, digit, -1))
            continue
        for place, mask in enumerate(places):
            if mask == 1 << digit:
                facts.append((noted, digit, place))
            elif not mask >> digit & 1 and mask & mask - 1:
                facts.append((2, digit, place))
    if not facts:
        return "Nothing is ruled out yet"
    rank, digit, place = min(facts)
    if place < 0:
        return "%d is out" % digit
    return "Place %d is %s%d" % (place + 1, "not " * (rank == 2), digit)
