"""A hint's pages. The last offers marks for the notes, or a guess for the wheels."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.coach.pages import Pages
from bullcow.ui.keys import ACROSS, DOWN, SELECT, START, UP
from bullcow.ui.parts.evidence import Evidence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.coach.page import Hint
    from bullcow.scenes.scene import Action


class Advice(Pages):
    part = Evidence

    def enter(self, hint: Hint, aside: Go | None, page: int = 0) -> None:  # type: ignore[override]
        """`aside` is the way back to a hint that waits."""
        self.hint, self.page, self.rows = hint, page, self.session.mode.routes.rows
        self.last_words = "use" if hint.code else "fix" if hint.wrong else "note"
        super().enter(self.session.game, hint.pages, "Hint", aside or self.rows)

    def turn(self, step: int) -> None:
        super().turn(step)
        if self.hint.gives_away and self.at_end() and not self.game.shown:
            self.game.shown = True
            self.services.save()

    def actions(self) -> list[Action]:
        hint, actions = self.hint, super().actions()[:2]
        if hint.wrong:
            actions.append((DOWN, "" if self.at_end() else "fix", self.finish))
        if not hint.code:
            here = Go("coach.advice", hint, None, self.page)
            actions.append((UP, "" if hint.wrong else "guess", Go("coach.hint", None, here)))
        return actions + [
            (ACROSS, "", self.turn),
            (SELECT, "", self.onward),
            (START, "", self.rows),
        ]

    def finish(self) -> Go:
        if not self.hint.code:
            return Go("coach.hint", self.hint)
        self.session.draft = self.hint.code
        return self.rows
