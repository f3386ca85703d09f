"""A puzzle of the ladder. A miss or a hint costs a star, but never the puzzle."""

from __future__ import annotations

from bullcow.core.records.stars import MOST, PER_CHAPTER, PUZZLES, award
from bullcow.destination import Go
from bullcow.modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game

_MISSED = 1000  # The game's seed is the puzzle's index, plus this after a miss.


class Ladder(Mode):
    scene = rows_scene = "coach.solve"
    onward_words, back_words = "next", "map"
    review_words, review = "why", Go("coach.walkthrough")
    hint_price = "Hints cost one star in all, however many you take. Shall I go on?"

    def _index(self) -> int:
        return self.session.game.seed % _MISSED

    def could_be(self, game: Game) -> bool:
        missed, index = divmod(game.seed, _MISSED)
        return 0 < game.given == len(game.moves) and missed <= 1 and index < PUZZLES

    def forgives(self, guess: bytes) -> bool:
        game = self.session.game
        if guess != game.secret:
            game.seed = self._index() + _MISSED
        return guess != game.secret

    def stars(self) -> int:
        game = self.session.game
        if game.over() and not game.won():
            return 0
        return MOST - game.assisted - game.seed // _MISSED

    def settle(self) -> None:
        award(self.session.stars, self._index(), self.stars())

    def onward(self) -> Go:
        index = self._index() + 1
        if index == PUZZLES:
            return self.back()
        return Go("coach.rung", index, not index % PER_CHAPTER)

    def back(self) -> Go:
        return Go("coach.ladder", self._index())

    def heading(self) -> str:
        chapter, puzzle = divmod(self._index(), PER_CHAPTER)
        return "Ladder %d-%d" % (chapter + 1, puzzle + 1)

    def result_heading(self) -> str:
        return self.heading()

    def remark(self) -> str:
        missed = self.session.game.seed >= _MISSED
        costs = ["a hint"] * self.session.game.assisted + ["a miss"] * missed
        if not self.stars():
            return ""
        return "After " + " and ".join(costs) if costs else "No hints, no misses!"
