"""A hint: where to look, then the reasoning, then a fact for the notes."""

from __future__ import annotations

from bullcow.coach.page import Page
from bullcow.core.reasoner.marks import opposite
from bullcow.core.reasoner.noted import YES, noted, says
from bullcow.destination import Go
from bullcow.scenes.talk import Talk
from bullcow.ui.keys import ACROSS, SELECT, START, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task

_PICK = "Shall I pick a guess for you? That counts as a hint."
_NEVER = 999  # A page that no hint has.


class Hint(Talk):
    title = "Hints"
    examined: tuple[bytes, int] | None = None  # The rows' proof, and how many codes fit.

    def enter(self, best: bytes = b"", text: str = "") -> None:
        """`coach.best` comes back here with the best guess, and a `text` about it."""
        self.game = game = self.session.game
        self.back = self.session.mode.routes.rows
        if best:
            self._begin(text, None)
            self.code, self.last_words = best, "use"
        else:
            self._begin(
                "" if game.assisted else self.session.mode.words.hint_price, self._advise(True)
            )

    def _begin(self, opening: str, job: Task | None) -> None:
        self.telling = _NEVER  # The first page that tells something.
        self.facts: list[int] = []  # What the last page offers to note,
        self.code = b""  # or else to dial.
        self.open(self.game, [Page(opening)] if opening else [], job, noted(self.game))

    def show(self, page: int) -> None:
        super().show(page)
        if page >= self.telling and not self.game.assisted:
            self.game.assisted = True
            self.services.save()

    def actions(self) -> list[Action]:
        onward, back, _ = super().actions()
        return [
            onward,
            back,
            (UP, "" if self.code else "best", self._offer_best),
            (ACROSS, "", self.turn),
            (SELECT, "", self.onward),
            (START, "", self.back),
        ]

    def finish(self) -> Go | None:
        if self.code:
            self.session.draft = self.code
            return self.back
        if not self.facts:
            return Go("coach.best")
        self._begin("", self._note(self.facts))
        return None

    def too_big(self) -> None:
        self.facts, self.code, self.last_words = [], b"", "pick"
        super().too_big()
        self.add([Page(_PICK)])

    def _offer_best(self) -> None:
        if not self.code:
            self._begin("As a last resort, I can pick your guess. That counts as a hint.", None)
            self.last_words = "pick"

    def _note(self, facts: list[int]) -> Task:
        yield from self.run("coach.reasoning", "write", self.game, facts)
        self.services.save()
        self.first_summary = noted(self.game)
        self.add([Page("Noted. Go back and try, or read on for another hint.")])
        yield 0
        return (yield from self._advise(False))

    def _advise(self, first: bool) -> Task:
        """Add the pages of one hint, which may be the `first` of this visit."""
        game, run = self.game, self.run
        if not self.examined:
            self.examined = yield from run("core.reasoner.proof", "examine", game.rules, game.moves)
        assert self.examined
        proof, count = self.examined
        wrong, steps = yield from run("coach.reasoning", "hint", game, proof)
        mending = wrong and wrong[1]
        wrong, draft = wrong if first or mending else None, self.session.draft if first else b""
        pages = yield from run("coach.telling", "hint", game, wrong, steps, draft)
        telling = len(self.pages) if pages and game.moves else _NEVER
        if wrong and mending:
            self.facts, self.last_words = [opposite(wrong[0])], "fix"
        elif steps:
            self.facts, self.last_words = list(steps[0].facts), "note"
        else:
            pages += yield from run("coach.telling", "no_step", game.moves, count)
            self.code = self._placed() if count == 1 else b""
            self.last_words = "dial" if self.code else "pick"
        if not (self.facts or self.code):
            pages.append(Page(_PICK))
        self.telling = telling
        self.add(pages)
        return None

    def _placed(self) -> bytes:
        """The code that the notes spell out."""
        code = bytearray(self.game.rules.places)
        for place in range(len(code)):
            for digit in self.board.digits:
                if says(self.board.summary, digit, place) == YES:
                    code[place] = digit
        return bytes(code)
