"""Hints, one after another: each ends in marks for the notes, or in a guess for the wheels."""

from __future__ import annotations

from bullcow.coach.hint import Hint as Advice
from bullcow.coach.hint import Hinter
from bullcow.coach.page import Page
from bullcow.core.reasoner import pencil
from bullcow.scenes.talk import Talk
from bullcow.ui.keys import ACROSS, DOWN, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task


class Hint(Talk):
    title = "Hint"
    hint: Advice | None = None  # Its pages end those being read, once it is known.
    held: tuple[Advice, list[Page], int] | None = None  # What Up has set aside, and at which page.

    def enter(self) -> None:
        session = self.session
        game = session.game
        self.back = session.mode.routes.rows
        self.hinter = Hinter(self.run, game, session.clerical(), session.draft)
        self.open(game, [], None)
        if game.moves or game.rules.repeats:
            self._ask(self.hinter.next_hint())
        else:
            self.add([Page("There are no rows yet, and all first guesses are equally good.")])

    def _ask(self, job: Job[Advice]) -> None:
        self.hint = None
        price = [] if self.game.assisted else [Page(self.session.mode.words.hint_price)]
        self.read(price, self._await(job))

    def _await(self, job: Job[Advice]) -> Task:
        self.hint = hint = yield from job
        self.add(hint.pages)
        return None

    def show(self, page: int) -> None:
        """A hint is paid for as it is seen."""
        super().show(page)
        game, hint = self.game, self.hint
        if hint and self.now in hint.pages:
            shown = game.shown or (hint.gives_away and self.now is hint.pages[-1])
            if shown != game.shown or not game.assisted:
                game.assisted, game.shown = True, shown
                self.services.save()

    def actions(self) -> list[Action]:
        hint, words = self.hint, "next"
        if self.at_end():
            words = "done" if not hint else "use" if hint.code else "fix" if hint.wrong else "note"
        actions: list[Action] = [
            (A, words, self.onward),
            (B, "back", self._resume if self.held else self.back),
        ]
        if hint and hint.wrong and self.game.assisted:
            actions.append((DOWN, "" if self.at_end() else "fix", self.finish))
        if (self.job or self.game.moves) and not (self.held or (hint and hint.code)):
            actions.append((UP, "" if hint and hint.wrong else "best", self._guess))
        return actions + [
            (ACROSS, "", self.turn),
            (SELECT, "", self.onward),
            (START, "", self.back),
        ]

    def finish(self) -> Go | None:
        hint = self.hint
        if not hint or hint.code:
            self.session.draft = hint.code if hint else self.session.draft
            return self.back
        pencil.write(self.game, hint.marks, hint.wrong)
        self.services.save()
        self.services.notify(
            "Fixed. Now the next hint" if hint.wrong else "Noted. Now the next hint"
        )
        self.services.pose()
        self.waiting.notes = hint.pages[-1].notes
        self._ask(self.hinter.next_hint())
        return None

    def _guess(self) -> None:
        self.held = (self.hint, self.pages, self.page) if self.hint else None
        self._ask(self.hinter.guess())

    def _resume(self) -> None:
        assert self.held
        (self.hint, pages, page), self.held = self.held, None
        self.read(pages, None, page)
