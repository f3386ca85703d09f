"""Finds something that the clues prove, for a hint."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game import Game


def fact(game: Game, possible: list[int]) -> str:
    """The most telling fact that the player's notes lack. `possible` has a mask per place."""
    digits = range(game.rules.low, game.rules.high + 1)
    anywhere = 0
    for mask in possible:
        anywhere |= mask
    facts = []
    for digit in digits:
        noted = 3 * bool(game.notes[digit])
        if not anywhere >> digit & 1:
            facts.append((1 + noted, digit, -1))
            continue
        for place, mask in enumerate(possible):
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
