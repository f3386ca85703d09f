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
        cursor: int = -1,
    ) -> Go | None:
        """Any finished game, or else the session's. `coach.why` comes back with the rest."""
        self.game = game = game or self.session.game
        self.back = back or self.session.mode.routes.result
        if not game.moves:
            return self.back
        self.verdicts = Verdicts(game, self.services.layout)
        self.judged, self.cursor = judged or [], cursor
        if judged:
            self._pick(cursor)
        else:
            self.verdicts.caption.write("Thinking...")
            self.job = self._study()
        return None

    def _study(self) -> Task:
        self.judged = yield from self.run("core.solver.review", "review", self.game)
        self._pick(costliest(self.judged))
        return None

    def too_big(self) -> None:
        self.verdicts.caption.write("Sorry, this game is too big for me to judge.")

    def actions(self) -> list[Action]:
        if not self.judged:
            return [(B, "back", self.back)]
        why = "why" if self.cursor < len(self.judged) else ""
        return [
            (A, why, self._why),
            (B, "back", self.back),
            (ALONG, "guess", self._move),
            (SELECT, "", self._why),
            (PICK, "", self._pick),
        ]

    def _move(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._pick((self.cursor + step) % (len(self.judged) + 1))

    def _pick(self, line: int) -> None:
        """The line after the rows is the skill's."""
        game, judged = self.game, self.judged
        self.cursor, self.skill = line, game_skill(judged, game.gave_up)
        self.verdicts.follow(line)
        on_row = line < len(judged)
        text = of_guess(game, line, judged[line]) if on_row else of_skill(self.skill, game.gave_up)
        self.verdicts.caption.write(text)

    def _why(self) -> Go | None:
        if self.cursor == len(self.judged):
            return None
        back = Go("coach.review", self.game, self.back, self.judged, self.cursor)
        return Go("coach.why", self.game, self.cursor, self.judged[self.cursor], back)

    def view(self, screen: Screen) -> None:
        header(screen, "Review", "" if self.skill == UNGRADED else "Skill %d of 100" % self.skill)
        verdicts = [one.verdict for one in self.judged]
        self.verdicts.draw(screen, verdicts, self.cursor, "What is skill?")
