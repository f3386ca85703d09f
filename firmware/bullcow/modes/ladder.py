"""A puzzle of the ladder. A miss or a hint costs a star, but never the puzzle."""

from __future__ import annotations

from bullcow.core.records.records import PUZZLE_PAGE
from bullcow.core.records.stars import (
    HINTED,
    MISSED,
    PER_CHAPTER,
    PUZZLES,
    SHOWN,
    award,
    costs_of,
    rung_of,
    stars_of,
    with_costs,
    worth,
)
from bullcow.destination import Go
from bullcow.modes.mode import Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game

_CLERICAL_CHAPTERS = 3  # The first few teach what a row says by itself.


def costs_in(game: Game) -> int:
    """Giving up shows the code."""
    return HINTED * game.assisted + MISSED * game.missed + SHOWN * (game.shown or game.gave_up)


class LadderWords(Words):
    onward, back, review = "next", "map", "why"
    hint_price = "Hints cost one star in all, however many you take. Shall I go on?"

    def name(self) -> str:
        chapter, puzzle = divmod(self.session.game.number, PER_CHAPTER)
        return "Ladder %d-%d" % (chapter + 1, puzzle + 1)

    def remark(self) -> str:
        costs = costs_in(self.session.game)
        if not self.session.game.won():
            return ""
        if costs & SHOWN:
            return "After seeing the code"
        taken = ["a hint"] * bool(costs & HINTED) + ["a miss"] * bool(costs & MISSED)
        return "After " + " and ".join(taken) if taken else "No hints, no misses!"


class Ladder(Mode):
    wording = LadderWords
    routes = Routes(
        "coach.solve", "coach.solve", review="coach.walkthrough", quit=Go("coach.ladder")
    )
    link_kind = "ladder"
    _milestone: Go | None = None  # If this win has finished its chapter.

    def could_be(self, game: Game) -> bool:
        return 0 < game.given == len(game.moves) and game.number < PUZZLES

    def adopted(self) -> None:
        game = self.session.game
        costs = costs_of(self.session.costs, game.number)
        game.assisted = game.assisted or bool(costs & HINTED)
        game.missed = game.missed or bool(costs & MISSED)
        game.shown = game.shown or bool(costs & SHOWN)

    def allows_clerical_notes(self) -> bool:
        return self.session.game.number >= _CLERICAL_CHAPTERS * PER_CHAPTER

    def forgives(self, guess: bytes) -> bool:
        game = self.session.game
        game.missed = game.missed or guess != game.secret
        return guess != game.secret

    def stars(self) -> int:
        game = self.session.game
        return 0 if game.over() and not game.won() else worth(costs_in(self.session.game))

    def settle(self) -> None:
        """A win wipes the slate, so that a puzzle can be bettered, unless its code was given."""
        session, index = self.session, self.session.game.number
        session.records.page = PUZZLE_PAGE
        first = index - index % PER_CHAPTER
        gaps = [at for at in range(first, first + PER_CHAPTER) if not stars_of(session.stars, at)]
        if gaps == [index] and self.stars():
            self._milestone = Go("coach.milestone", index // PER_CHAPTER)
        award(session.stars, index, self.stars())
        session.costs = with_costs(session.costs, index, costs_in(session.game) & SHOWN)

    def leave(self) -> None:
        self.session.rung = rung_of(self.session.game.number, False)
        self.session.costs = with_costs(
            self.session.costs, self.session.game.number, costs_in(self.session.game)
        )

    def onward(self) -> Go:
        index = self.session.game.number + 1
        if self._milestone or index == PUZZLES:
            return self.back()
        chapter, number = divmod(index, PER_CHAPTER)
        return Go("coach.rung", index) if number else Go("coach.chapter", chapter)

    def back(self) -> Go:
        return self._milestone or Go("coach.ladder", self.session.game.number)
