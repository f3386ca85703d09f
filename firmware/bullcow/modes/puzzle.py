"""A puzzle: a few clues, and one try."""

from __future__ import annotations

from bullcow.core.records.records import PER_GRADE
from bullcow.destination import Go
from bullcow.modes.mode import Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game


class PuzzleWords(Words):
    onward, review = "next", "why"

    def name(self) -> str:
        return "Puzzle %d" % self.session.game.number


class Puzzle(Mode):
    """One that the menu offered, which counts in the records."""

    wording = PuzzleWords
    routes = Routes("coach.solve", "coach.solve", review="coach.walkthrough")
    link_kind = "puzzle"

    def could_be(self, game: Game) -> bool:
        return 0 < game.given == len(game.moves) and 1 <= game.number // PER_GRADE <= 3

    def settle(self) -> None:
        game, offered = self.session.game, self.session.puzzles
        self.session.records.puzzle(game)
        offered[game.number // PER_GRADE - 1] = self._following()

    def _following(self) -> int:
        grade, number = divmod(self.session.game.number, PER_GRADE)
        return grade * PER_GRADE + (number + 1) % PER_GRADE

    def leave(self) -> None:
        if self.session.game.assisted:
            self.settle()

    def onward(self) -> Go:
        return Go("coach.build", self._following(), self.name)
