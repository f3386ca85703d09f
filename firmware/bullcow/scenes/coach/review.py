"""A finished game, guess by guess."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import spell
from bullcow.core.solver.entropy import weight
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ALONG, SELECT, A, B
from bullcow.ui.paint.layout import LINE, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import DIM, GOLD, PINK, SKY, SLATE
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.rows import draw_move, move_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

    Studied: TypeAlias = tuple[list[int], list[tuple[int, int, bytes]], int]

_BAR = 6  # Its height.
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
        back = self.session.mode.result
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
        body = screen.layout.body
        words = body.band(body.bottom - 3 * LINE - 1, 3 * LINE + 1)
        rows = (words.y - body.y) // ROW
        first = max(0, min(cursor - cursor % rows, len(moves) - rows))
        left = body.x + PADDING + move_width(self.game.rules) + MARGIN
        full = weight(sizes[0]) // sizes[0]
        score = "Score %d" % mean if grades else ""
        header(screen, "Review %d/%d" % (cursor + 1, len(moves)), score)
        y = body.y
        for row in range(first, min(first + rows, len(moves))):
            if row == cursor:
                screen.box(0, y, PADDING - 1, ROW - 1, GOLD)
            draw_move(screen, body.x + PADDING, y, self.game.rules, moves[row])
            # The bars are logarithmic: equal steps are equal information.
            for size, ink in zip(sizes[row : row + 2], (SLATE, SKY)):
                length = weight(size) // size * (body.right - left - MARGIN) // full
                screen.box(left, y + MARGIN, MARGIN + length, _BAR, ink)
            y += ROW
        screen.panel(words)
        y = words.y
        if cursor + 1 < len(sizes):
            screen.line(words, y, "Codes left %d > %d" % (sizes[cursor], sizes[cursor + 1]), SKY)
        if not grades:
            screen.line(words, y + LINE, "Thinking", DIM)
            return
        skill, luck, best = grades[cursor]
        guess, _ = moves[cursor]
        ignored = contradicted(moves[:cursor], guess)
        last = "Best " + spell(best) + ("  Breaks row %d" % ignored if ignored else "")
        screen.line(words, y + LINE, "Skill %d  Luck %d" % (skill, luck))
        screen.line(words, y + 2 * LINE, last, PINK if ignored and skill < _SOUND else DIM)
