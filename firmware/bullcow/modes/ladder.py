"""A puzzle of the ladder. A miss or a hint costs a star, but never the puzzle."""

from __future__ import annotations

from bullcow.core.records.stars import (
    HINTED,
    MISSED,
    PER_CHAPTER,
    PUZZLES,
    SHOWN,
    award,
    costs_of,
    with_costs,
    worth,
)
from bullcow.destination import Go
from bullcow.modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game


class Ladder(Mode):
    scene = rows_scene = "coach.solve"
    onward_words, back_words = "next", "map"
    review_words, review = "why", Go("coach.walkthrough")
    hint_price = "Hints cost one star in all, however many you take. Shall I go on?"
    _earlier = 0  # The costs that a finished game began with.

    def could_be(self, game: Game) -> bool:
        return 0 < game.given == len(game.moves) and game.number < PUZZLES

    def forgives(self, guess: bytes) -> bool:
        game = self.session.game
        game.missed = game.missed or guess != game.secret
        return guess != game.secret

    def costs(self) -> int:
        """Those of this visit and of earlier ones. Giving up shows the code."""
        game = self.session.game
        now = HINTED * game.assisted + MISSED * game.missed + SHOWN * (game.shown or game.gave_up)
        return now | (self._earlier if game.over() else costs_of(self.session.costs, game.number))

    def stars(self) -> int:
        game = self.session.game
        return 0 if game.over() and not game.won() else worth(self.costs())

    def settle(self) -> None:
        """A win wipes the slate, so that a puzzle can be bettered, unless its code was given."""
        session, index = self.session, self.session.game.number
        self._earlier = costs_of(session.costs, index)
        award(session.stars, index, self.stars())
        session.costs = with_costs(session.costs, index, self.costs() & SHOWN)

    def leave(self) -> None:
        self.session.costs = with_costs(self.session.costs, self.session.game.number, self.costs())

    def onward(self) -> Go:
        index = self.session.game.number + 1
        if index == PUZZLES:
            return self.back()
        return Go("coach.rung", index, not index % PER_CHAPTER)

    def back(self) -> Go:
        return Go("coach.ladder", self.session.game.number)

    def heading(self) -> str:
        chapter, puzzle = divmod(self.session.game.number, PER_CHAPTER)
        return "Ladder %d-%d" % (chapter + 1, puzzle + 1)

    def result_heading(self) -> str:
        return self.heading()

    def remark(self) -> str:
        costs = self.costs()
        if not self.stars():
            return ""
        if costs & SHOWN:
            return "After seeing the code"
        taken = ["a hint"] * bool(costs & HINTED) + ["a miss"] * bool(costs & MISSED)
        return "After " + " and ".join(taken) if taken else "No hints, no misses!"
