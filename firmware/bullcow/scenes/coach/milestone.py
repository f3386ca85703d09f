"""Celebrates a chapter of the ladder whose last puzzle has just been solved."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.records.stars import CHAPTERS, MOST, PER_CHAPTER, PUZZLES, stars_of
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import A, B
from bullcow.ui.paint.theme import GOLD
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.confetti import Confetti
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.outcome import Cheer
from bullcow.ui.parts.rungs import Trophies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Milestone(Scene):
    wary = True

    def enter(self, chapter: int) -> None:
        self.chapter = chapter
        stars = [stars_of(self.session.stars, index) for index in range(PUZZLES)]
        chapters = [stars[first : first + PER_CHAPTER] for first in range(0, PUZZLES, PER_CHAPTER)]
        self.done = [all(won) for won in chapters]
        self.stars = "%d of %d stars" % (sum(chapters[chapter]), MOST * PER_CHAPTER)
        self.confetti = Confetti()
        self.job = self.confetti.fall()
        self.sound(tunes.MATCH)

    def actions(self) -> list[Action]:
        """They lead to the next chapter that is unfinished."""
        order = [(self.chapter + step) % CHAPTERS for step in range(CHAPTERS)]
        ahead = [chapter for chapter in order if not self.done[chapter]]
        if not ahead:
            return [(A, "map", Go("coach.ladder")), (B, "", Go("coach.ladder"))]
        return [
            (A, "next lesson", Go("coach.chapter", ahead[0])),
            (B, "map", Go("coach.ladder", PER_CHAPTER * ahead[0], True)),
        ]

    def view(self, screen: Screen) -> None:
        news = (
            "The whole ladder is done!"
            if all(self.done)
            else "Chapter %d is done!" % (self.chapter + 1)
        )
        header(screen, "Ladder")
        card(
            screen,
            Cheer("Hooray!", True),
            Words(news, self.stars, last_ink=GOLD),
            Trophies(self.done),
        )
        self.confetti.draw(screen)
