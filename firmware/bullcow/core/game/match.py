"""A match: who makes, who breaks, and who leads.

Seat 0 is the youngest, and seats count leftwards. A leg is one code. Two sides play two
legs a round, and a leg's result is its score. Larger tables play one, and the result is
the seat that won it. A set of seats is a number, in which seat n is bit n.
"""

from __future__ import annotations

NOBODY = 8  # The seat of a device that only makes codes.
MAX_ROUNDS = 16
MAX_DECIDERS = 4
_NOW = 99  # A leg beyond any that can be played.
_LEAST_UNBROKEN = 10  # What a side scores for a code that it does not break.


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
        self.names = [""] * NOBODY  # Its own, since the seats may be renamed for the next match.
        self.deciders = 0
        self.results: list[int] = []
        self.away = 0  # The seats that sit out now,
        self.missed = b""  # and those that did in each leg begun before that last changed.

    def round_of(self, leg: int) -> int:
        """Counted from 1."""
        return leg // self.legs + 1

    def over(self) -> bool:
        return len(self.results) >= (self.rounds + self.deciders) * self.legs

    def standing(self) -> int:
        """How many legs give the outcome if play stops now; 0 if there is no outcome yet.

        An unfinished decider leaves the tie standing.
        """
        if self.over():
            return len(self.results)
        return (self.rounds + self.deciders - 1) * self.legs if self.deciders else 0

    def tied(self) -> bool:
        """Whether a deciding round is on offer."""
        present = [seat for seat in self.leaders() if self.plays(seat, len(self.results))]
        return self.over() and len(present) > 1 and self.deciders < MAX_DECIDERS

    def plays(self, seat: int, leg: int = _NOW) -> bool:
        """Whether `seat` is at the table as `leg` begins, or with no leg, now."""
        return not (self.missed[leg] if leg < len(self.missed) else self.away) >> seat & 1

    def side(self, leg: int) -> int:
        """Which of two sides breaks. If the device makes the codes, they take turns to go first."""
        return (leg + 1 + leg // 2 * self.device_makes) % 2

    def leftwards(self, first: int, leg: int = _NOW) -> list[int]:
        """The seats that play, once round the table."""
        seats = [(first + step) % self.seats for step in range(self.seats)]
        return [seat for seat in seats if self.plays(seat, leg)]

    def _moved_on(self, seat: int, leg: int) -> int:
        """Who has a role in `leg` that began with `seat` and has passed left after each."""
        seat -= 1
        for earlier in range(leg + 1):
            seat = (seat + 1) % self.seats
            while not self.plays(seat, earlier):
                seat = (seat + 1) % self.seats
        return seat

    def roles(self, leg: int) -> tuple[int, list[int]]:
        """The maker, and the breakers in the order of their turns."""
        if self.seats == 2:
            return NOBODY if self.device_makes else leg % 2, [self.side(leg)]
        breakers = self.leftwards(self._moved_on(self.oldest, leg), leg)
        maker = self._moved_on(0, leg)
        if leg >= self.rounds:  # Only the leaders break, so someone else makes if possible.
            leaders = self.leaders(leg)
            maker = ([seat for seat in breakers if seat not in leaders] + [maker])[0]
            breakers = [seat for seat in breakers if seat in leaders]
        if self.device_makes:
            maker = NOBODY
        return maker, [seat for seat in breakers if seat != maker]

    def result(self, leg: int, guesses: int, solver: int) -> int:
        """`solver` is the seat that broke the code, or NOBODY."""
        if self.seats == 2:
            return max(_LEAST_UNBROKEN, guesses + 1) if solver == NOBODY else guesses
        if solver != NOBODY:
            return solver
        maker = self.roles(leg)[0]
        return maker if leg < self.rounds or maker in self.leaders(leg) else NOBODY

    def totals(self, legs: int = _NOW) -> list[int]:
        """Each seat's guesses (two sides) or rounds won, over the first `legs`."""
        totals = [0] * (NOBODY + 1)
        for leg, result in enumerate(self.results[:legs]):
            if self.seats == 2:
                totals[self.side(leg)] += result
            else:
                totals[result] += 1
        return totals[: self.seats]

    def leaders(self, legs: int = _NOW) -> list[int]:
        totals = self.totals(legs)
        best = min(totals) if self.seats == 2 else max(totals)
        return [seat for seat in range(self.seats) if totals[seat] == best]
