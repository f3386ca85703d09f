"""Solo against the sly maker, whose code dodges each guess."""

from __future__ import annotations

from bullcow.modes.solo import Solo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job


class Sly(Solo):
    prepares = True

    def prepare(self, guess: bytes) -> Job[None]:
        from bullcow.core.solver.sly import dodge  # Or the solver would stay for the whole game.

        yield
        game = self.session.game
        game.secret = yield from dodge(game, guess)

    def settle(self) -> None:
        self.session.records.solo(self.session.game, True)

    def heading(self) -> str:
        return "Sly and hard" if self.session.game.hard else "Sly " + super().heading()
