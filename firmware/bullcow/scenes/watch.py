"""The device breaks the player's code in a duel."""

from __future__ import annotations

from bullcow.core.rules import spell
from bullcow.loader import load_breaker
from bullcow.session import LEVEL
from bullcow.turn import Turn
from bullcow.ui.history import ALL, draw_history
from bullcow.ui.side import draw_side, status
from bullcow.ui.theme import DIM, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task
    from bullcow.ui.screen import Screen


class Watch(Turn):
    thinking = False

    def enter(self) -> None:
        super().enter()
        # Saving takes the drive, so after power-on it waits for a person, not for a computer.
        self.job = self._break() if self.app.touched else None
        self.reminder = "Yours: " + spell(self.game.secret) if self.job else ""

    def _break(self) -> Task:
        yield from load_breaker()
        from bullcow.core.breaker import choose

        game, level = self.game, self.session.settings[LEVEL]
        while not game.over():
            self.thinking = True
            yield 400
            guess = yield from self.solve(choose, game.rules, game.moves, game.seed, level)
            yield 0
            self.thinking = False
            self.play(guess)
            yield 0
            yield from self.land()
            yield 600
        return "result"

    def key(self, key: str) -> str | None:
        self.landed = ALL
        if self.game.over():
            return "result"
        self.job = self.job or self._break()
        return "pause" if key == "B" or key == "START" else None

    def draw(self, screen: Screen) -> None:
        screen.header("My turn", status(self.session))
        draw_history(screen, self.session, screen.rows, len(self.game.moves), self.landed)
        draw_side(screen, self.session)
        screen.text(4, screen.height - 28, self.reminder, SKY)
        screen.right(158, screen.height - 28, "Thinking" * self.thinking, DIM)
        screen.keys(b"A faster START menu" if self.job else b"A continue START menu")
