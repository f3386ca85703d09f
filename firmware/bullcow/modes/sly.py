"""Solo against the sly maker, whose code dodges each guess."""

from __future__ import annotations

from bullcow.modes.solo import Solo, SoloWords

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job, Run


class SlyWords(SoloWords):
    def heading(self) -> str:
        return "Sly and hard" if self.session.game.hard else "Sly " + super().heading()


class Sly(Solo):
    wording = SlyWords
    prepares = True

    def prepare(self, run: Run, guess: bytes) -> Job[None]:
        game = self.session.game
        game.secret = yield from run("core.solver.sly", "dodge", game, guess)

    def settle(self) -> None:
        self.session.records.solo(self.session.game, True)
