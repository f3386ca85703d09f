"""The device breaks the player's code in a duel."""

from __future__ import annotations

from bullcow.core.game.rules import spell
from bullcow.destination import PAUSE, RESULT
from bullcow.scenes.turn import Turn
from bullcow.session import LEVEL
from bullcow.ui.keys import START, A, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.rows import rows
from bullcow.ui.parts.side import side_panel
from bullcow.ui.parts.wheels import beside, reminder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_THINK_MS = 400
_READ_MS = 600


class Watch(Turn):
    thinking = False

    def enter(self) -> None:
        super().enter()
        # Saving takes the drive, so after power-on it waits for a person, not for a computer.
        self.job = self._break() if self.services.touched else None
        self.reminder = "Yours: " + spell(self.game.secret) if self.job else ""

    def actions(self) -> list[Action]:
        words = "faster" if self.job else "continue"  # Any key cuts a wait short.
        return [(A, words, self._go_on), (START, "menu", PAUSE), (B, "", PAUSE)]

    def keypad(self) -> None:
        return None

    def _go_on(self) -> None:
        self.job = self.job or self._break()

    def _break(self) -> Task:
        game, level = self.game, self.session.settings[LEVEL]
        while not game.over():
            self.thinking = True
            yield _THINK_MS
            guess = yield from self.run(
                "core.solver.breaker", "choose", game.rules, game.moves, game.seed, level
            )
            yield 0
            self.thinking = False
            self.play(guess)
            yield 0
            yield from self.land()
            yield _READ_MS
        return RESULT

    def view(self, screen: Screen) -> None:
        header(screen, "My turn", self.status())
        rows(screen, self.session, self.landed)
        side_panel(screen, self.session)
        reminder(screen, self.reminder)
        beside(screen, ["Thinking"] * self.thinking, DIM, screen.layout.entry)
