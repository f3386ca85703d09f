"""A match: who makes, who breaks, and who leads.

Seat 0 is the youngest, and seats count leftwards. A leg is one code. Two sides play two
legs a round, and a leg's result is its score. Larger tables play one, and the result is
the seat that won it.
"""

from __future__ import annotations

NOBODY = 8  # The seat of a device that only makes codes.
MAX_ROUNDS = 16
MAX_DECIDERS = 4


def usual_rounds(seats: int) -> int:
    return 5 if seats == 2 else 2 * seats


class Match:
    def __init__(self, seats: int, rounds: int, oldest: int, device_makes: bool) -> None:
        if not (0 < oldest < seats <= NOBODY and 0 < rounds <= MAX_ROUNDS):
            raise ValueError("a match has 2 to 8 seats and 1 to 16 rounds")
        self.seats = seats
        self.rounds = rounds
        self.oldest = oldest
        self.device_makes = device_makes
        self.legs = 2 if seats == 2 else 1  # In each round.
        self.deciders = 0
        self.results: list[int] = []

    def round_of(self, leg: int) -> int:
        """Counted from 1."""
        return leg // self.legs + 1

    def over(self) -> bool:
        return len(self.results) >= (self.rounds + self.deciders) * self.legs

    def tied(self) -> bool:
        """Whether a deciding round is on offer."""
        return self.over() and len(self.leaders()) > 1 and self.deciders < MAX_DECIDERS

    def side(self, leg: int) -> int:
        """Which of two sides breaks. If the device makes the codes, they take turns to go first."""
        return (leg + 1 + leg // 2 * self.device_makes) % 2

    def roles(self, leg: int) -> tuple[int, list[int]]:
        """The maker, and the breakers in the order of their turns."""
        seats = self.seats
        if seats == 2:
            return NOBODY if self.device_makes else leg % 2, [self.side(leg)]
        breakers = [(self.oldest + leg + step) % seats for step in range(seats)]
        maker = leg % seats
        if leg >= self.rounds:  # Only the leaders break, so someone else makes if possible.
            leaders = self.leaders(leg)
            maker = ([seat for seat in breakers if seat not in leaders] + [maker])[0]
            breakers = [seat for seat in breakers if seat in leaders]
        if self.device_makes:
            maker = NOBODY
        return maker, [seat for seat in breakers if seat != maker]

    def result(self, leg: int, guesses: int, broken: bool) -> int:
        if self.seats == 2:
            return guesses if broken else max(10, guesses + 1)
        maker, breakers = self.roles(leg)
        if broken:
            return breakers[(guesses - 1) % len(breakers)]
        return maker if leg < self.rounds or maker in self.leaders(leg) else NOBODY

    def totals(self, legs: int = 99) -> list[int]:
        """Each seat's guesses (two sides) or rounds won, over the first `legs`."""
        totals = [0] * (NOBODY + 1)
        for leg, result in enumerate(self.results[:legs]):
            if self.seats == 2:
                totals[self.side(leg)] += result
            else:
                totals[result] += 1
        return totals[: self.seats]

    def leaders(self, legs: int = 99) -> list[int]:
        totals = self.totals(legs)
        best = min(totals) if self.seats == 2 else max(totals)
        return [seat for seat in range(self.seats) if totals[seat] == best]
