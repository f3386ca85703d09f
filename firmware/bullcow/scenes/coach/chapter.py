"""A chapter's lesson: its technique, and then a worked example."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.coach.walkthrough import Walkthrough

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game


class Chapter(Walkthrough):
    last_words = "play"

    def enter(self, first: int, title: str, pages: list[str], example: Game) -> None:  # type: ignore[override]
        """`first` is the chapter's first puzzle."""
        self.first, self.title = first, title
        self.back = Go("coach.ladder", first, True)
        opening = pages + ["Watch me solve this one. My notes fill in as I go."]
        self.begin(example, opening)

    def finish(self) -> Go:
        return Go("coach.rung", self.first)
