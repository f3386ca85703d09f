"""Works out a hint for `coach.advice` to show, and meanwhile names its price."""

from __future__ import annotations

from bullcow.coach.hint import Hinter
from bullcow.core.reasoner import pencil
from bullcow.destination import Go
from bullcow.scenes.think import THINKING, Think
from bullcow.ui.keys import SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.coach.page import Hint as Found
    from bullcow.core.jobs import Job
    from bullcow.scenes.scene import Action, Task


class Hint(Think):
    title = "Hint"
    found: Found | None = None

    def enter(self, taken: Found | None = None, aside: Go | None = None) -> None:
        """After the first hint, `taken` is the one to note, or `aside` the way back to the one
        that waits while the best guess is shown."""
        session, words = self.session, THINKING
        self.game = game = session.game
        self.aside, self.agreed = aside, game.assisted
        self.hinter = Hinter(self.run, game, session.clerical(), session.draft, taken)
        if taken:
            pencil.write(game, taken.marks, taken.wrong)
            self.services.save()
            words = ("Fixed. " if taken.wrong else "Noted. ") + words
        job = self._await(self.hinter.guess() if aside else self.hinter.next_hint())
        price = session.mode.words.hint_price
        self.think(job, aside or session.mode.routes.rows, words if self.agreed else price)
        self.needless = not (game.moves or game.rules.repeats)
        if self.needless:
            self.job = None
            self.caption.write("There are no rows yet, and all first guesses are equally good.")

    def _await(self, job: Job[Found]) -> Task:
        self.found = yield from job
        return self._show() if self.agreed else None

    def too_big(self) -> None:
        super().too_big()
        self.agreed = True  # There is nothing to agree to.

    def actions(self) -> list[Action]:
        if self.needless:
            return [(A, "done", self.back), (B, "back", self.back)]
        return [
            (A, "" if self.agreed else "next", self._agree),
            (B, "back", self.back),
            (UP, "" if self.aside else "guess", self._guess),
            (SELECT, "", self._agree),
            (START, "", self.session.mode.routes.rows),
        ]

    def _agree(self) -> Go | None:
        if not self.agreed:
            self.agreed = True
            self.caption.write(THINKING)
        return self._show() if self.found else None

    def _guess(self) -> None:
        self.found, self.job = None, self._await(self.hinter.guess())
        self.agreed = self.game.assisted
        self.caption.write(THINKING if self.agreed else self.session.mode.words.hint_price)

    def _show(self) -> Go:
        if not self.game.assisted:
            self.game.assisted = True
            self.services.save()
        return Go("coach.advice", self.found, self.aside)
