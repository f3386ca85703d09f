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
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_BAR = 6  # Its height.
_SOUND = 90  # With this much skill, a guess that ignores a row is a good test.


def _count(game: Game) -> Job[list[int]]:
    """The codes left after each guess."""
    from bullcow.core.solver.candidates import survivors

    yield
    found = yield from survivors(game.rules, [])
    sizes = []
    for guess, answer in game.moves:
        yield from found.filter(guess, answer)
        sizes.append((yield from found.count()))
    return sizes


def _best(game: Game, row: int) -> Job[bytes]:
    from bullcow.core.solver.review import best_guess

    yield
    return (yield from best_guess(game, row))


def _judge(game: Game, row: int, best: bytes) -> Job[tuple[int, int, bytes]]:
    from bullcow.core.solver.review import judge

    yield
    return (yield from judge(game, row, best))


class Review(Scene):
    def enter(
        self, cursor: int = 0, grades: dict[int, tuple[int, int, bytes]] | None = None
    ) -> None:
        self.game = self.session.game
        self.cursor = cursor
        self.sizes = [self.game.rules.size]  # The codes left before each guess, then after all.
        self.grades = grades or {}
        self.job = self._study()

    def _study(self) -> Task:
        """Count the codes, then grade every guess, the one under the cursor first.

        The search and the judging do not fit the heap together, so each is a stage.
        """
        self.sizes += yield from self.stage(_count, self.game)
        yield 0
        rows = range(len(self.game.moves))
        while len(self.grades) < len(rows):
            row = next(row for row in [self.cursor] + list(rows) if row not in self.grades)
            best = yield from self.stage(_best, self.game, row)
            self.grades[row] = yield from self.stage(_judge, self.game, row, best)
            yield 0 if row == self.cursor else None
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
        return Go("coach.why", self.cursor, Go("coach.review", self.cursor, self.grades))

    def view(self, screen: Screen) -> None:
        moves, sizes, cursor, grades = self.game.moves, self.sizes, self.cursor, self.grades
        body = screen.layout.body
        words = body.band(body.bottom - 3 * LINE - 1, 3 * LINE + 1)
        rows = (words.y - body.y) // ROW
        first = max(0, min(cursor - cursor % rows, len(moves) - rows))
        left = body.x + PADDING + move_width(self.game.rules) + MARGIN
        full = weight(sizes[0]) // sizes[0]
        score = ""
        if len(grades) == len(moves):
            graded = [grades[row] for row in range(len(moves))]
            score = "Score %d" % (sum([skill for skill, _, _ in graded]) // len(moves))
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
        if cursor not in grades:
            screen.line(words, y + LINE, "Thinking", DIM)
            return
        skill, luck, best = grades[cursor]
        guess, _ = moves[cursor]
        ignored = contradicted(moves[:cursor], guess)
        last = "Best " + spell(best) + ("  Breaks row %d" % ignored if ignored else "")
        screen.line(words, y + LINE, "Skill %d  Luck %d" % (skill, luck))
        screen.line(words, y + 2 * LINE, last, PINK if ignored and skill < _SOUND else DIM)
