"""A finished game, guess by guess."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import spell
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ALONG, SELECT, A, B
from bullcow.ui.paint.theme import DIM, PINK, SKY, WHITE
from bullcow.ui.parts.bars import bars
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

    Studied: TypeAlias = tuple[list[int], list[tuple[int, int, bytes]], int]

_SOUND = 90  # With this much skill, a guess that ignores a row is a good test.


class Review(Scene):
    def enter(self, cursor: int = 0, studied: Studied | None = None) -> None:
        self.game = self.session.game
        self.cursor = cursor
        self.studied = studied
        if not studied:
            self.job = self._study()

    def _study(self) -> Task:
        self.studied = yield from self.run("core.solver.review", "review", self.game)
        return None

    def actions(self) -> list[Action]:
        back = self.session.mode.routes.result
        return [
            (ALONG, "guess", self._move),
            (B, "back", back),
            (SELECT, "why", self._why),
            (A, "", back),
        ]

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.game.moves)

    def _why(self) -> Go:
        return Go("coach.why", self.cursor, Go("coach.review", self.cursor, self.studied))

    def view(self, screen: Screen) -> None:
        moves, cursor = self.game.moves, self.cursor
        after, grades, mean = self.studied or ([], [], 0)
        sizes = [self.game.rules.size] + after
        lines = [("", DIM), ("Thinking", DIM)]
        if grades:
            skill, luck, best = grades[cursor]
            ignored = contradicted(moves[:cursor], moves[cursor][0])
            last = "Best " + spell(best) + ("  Breaks row %d" % ignored if ignored else "")
            lines = [
                ("Codes left %d > %d" % (sizes[cursor], sizes[cursor + 1]), SKY),
                ("Skill %d  Luck %d" % (skill, luck), WHITE),
                (last, PINK if ignored and skill < _SOUND else DIM),
            ]
        header(
            screen, "Review %d/%d" % (cursor + 1, len(moves)), "Score %d" % mean if grades else ""
        )
        bars(screen, self.game, sizes, cursor, lines)
