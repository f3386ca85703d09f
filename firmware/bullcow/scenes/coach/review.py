"""A finished game, with a verdict on each guess. It opens on the one that cost most."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.review import of_guess, of_skill
from bullcow.core.solver.judgement import UNGRADED, costliest, game_skill
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ALONG, PICK, SELECT, A, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.verdicts import Verdicts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.solver.judgement import Judgement
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Review(Scene):
    skill = UNGRADED

    def enter(
        self,
        game: Game | None = None,
        back: Go | None = None,
        judged: list[Judgement] | None = None,
        cursor: int = 0,
    ) -> Go | None:
        """Any finished game, or else the session's. `coach.why` comes back with the rest."""
        self.game = game = game or self.session.game
        self.back = back or self.session.mode.routes.result
        if not game.moves:
            return self.back
        self.verdicts = Verdicts(game, self.services.layout)
        self.judged, self.moved = judged or [], bool(judged)
        if len(self.judged) < len(game.moves):
            self.job = self._study()
        self._show(cursor)
        return None

    def _study(self) -> Task:
        """The rows that are judged can be read meanwhile."""
        for pause in self.run("core.solver.review", "judge_all", self.game, self.judged):
            if pause is not None:
                self._show(self.cursor)
            yield pause
        self._show(self.cursor if self.moved else costliest(self.judged))
        return None

    def too_big(self) -> None:
        self.verdicts.caption.write("Sorry, this game is too big for me to judge.")

    def actions(self) -> list[Action]:
        return [
            (A, "why" if self.cursor < len(self.judged) else "", self._why),
            (B, "back", self.back),
            (ALONG, "guess", self._move),
            (SELECT, "", self._why),
            (PICK, "", self._pick),
        ]

    def _move(self, step: int) -> None:
        self._pick((self.cursor + step) % (len(self.game.moves) + 1))

    def _pick(self, line: int) -> None:
        self.sound(tunes.MOVE)
        self.moved = True
        self._show(line)

    def _show(self, line: int) -> None:
        """The line after the rows is the skill's."""
        game, judged, text = self.game, self.judged, "Thinking..."
        if len(judged) == len(game.moves):
            self.skill = game_skill(judged, game.gave_up)
            text = of_skill(self.skill, game.gave_up)
        self.cursor = line
        self.verdicts.follow(line)
        self.verdicts.caption.write(
            of_guess(game, line, judged[line]) if line < len(judged) else text
        )

    def _why(self) -> Go | None:
        if self.cursor >= len(self.judged):
            return None
        return Go("coach.why", self.game, self.cursor, self.judged[self.cursor], self.refit())

    def refit(self) -> Go:
        return Go("coach.review", self.game, self.back, self.judged, self.cursor)

    def view(self, screen: Screen) -> None:
        header(screen, "Review", "" if self.skill == UNGRADED else "Skill %d of 100" % self.skill)
        verdicts = [one.verdict for one in self.judged]
        self.verdicts.draw(screen, verdicts, self.cursor, "What is skill?")
