"""What to say next to a player who is stuck. docs/coach.md gives the order and the limits.

The heap holds the code of one job at a time, so this names each to a `run`.
"""

from __future__ import annotations

from bullcow.coach.page import FEW, Hint, Page
from bullcow.coach.trial import solved, trial
from bullcow.core.game.game import contradicted
from bullcow.core.reasoner.marks import AT, listed, on, opposite, parts, strong
from bullcow.core.reasoner.noted import ANYWHERE, YES, freshness, noted, says
from bullcow.core.reasoner.pencil import written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job, Run
    from bullcow.core.reasoner.step import Step

MOST_PAGES = 8
_ENOUGH = 20  # After so many pages of one visit, a guess teaches more than another argument.


class Hinter:
    """Finds one hint. `draft` is the code on the wheels, and `last` the visit's last hint."""

    def __init__(
        self, run: Run, game: Game, clerical: bool, draft: bytes = b"", last: Hint | None = None
    ) -> None:
        self._run, self._game, self._clerical, self._draft = run, game, clerical, draft
        self._proof, self._fitting, self._told = last.visit if last else (b"", 0, 0)

    def next_hint(self) -> Job[Hint]:
        hint = yield from self._find()
        hint.visit = self._proof, self._fitting, self._told + len(hint.pages)
        return hint

    def _find(self) -> Job[Hint]:
        game, run = self._game, self._run
        if not self._proof:
            found = yield from run("core.reasoner.proof", "examine", game.rules, game.moves)
            self._proof, self._fitting = found
        proof = self._proof
        hunches = [mark for mark in written(game)[0] if not on(proof, mark)]
        wrong = [(not strong(mark), mark) for mark in hunches if on(proof, opposite(mark))]
        if wrong:
            return (yield from self._mend(min(wrong)[1]))
        notes, hint = b"", None
        deducing = self._worth_deducing()
        if deducing or hunches:
            notes, steps = yield from run(
                "coach.reasoning", "lead", game, proof, self._clerical, None
            )
            if deducing:
                hint = yield from self._deduce(notes, steps)
        hint = hint or (yield from self.guess())
        if not self._told:  # These are spoken of once.
            draft, asides = self._draft, []
            if hunches:
                asides.append((yield from run("coach.doubts", "hunches", game, notes, hunches)))
            if draft and not game.fault(draft) and contradicted(game.moves, draft):
                asides.append(trial(game.moves, draft))
            hint.pages = asides[: max(1, MOST_PAGES - len(hint.pages))] + hint.pages
        return hint

    def _worth_deducing(self) -> bool:
        game, fitting = self._game, self._fitting
        if game.given:
            return True
        if self._told >= _ENOUGH or 1 < fitting <= FEW:
            return False
        # The reasoner takes long to load, and the notes often show all that it could find.
        notes = noted(game) if game.noted_for == freshness(game, self._clerical) else b""
        return fitting == 1 or any(
            game.rules.low <= digit <= game.rules.high
            and not says(notes, digit, number if kind == AT else ANYWHERE)
            for digit, kind, number in map(parts, filter(strong, listed(self._proof)))
        )

    def _deduce(self, notes: bytes, steps: list[Step]) -> Job[Hint | None]:
        game, room = self._game, MOST_PAGES - 1
        if not steps:
            places = range(game.rules.places)
            code = bytes([d for place in places for d in range(10) if says(notes, d, place) == YES])
            return Hint([solved(code, notes)], (), code) if len(code) == len(places) else None
        pages, told = yield from self._run("coach.telling", "hint", game, notes, steps, room)
        if told and (game.given or (told == len(steps) and len(pages) <= room)):
            return Hint(pages, [mark for step in steps[:told] for mark in step.facts])
        return None

    def _mend(self, mark: int) -> Job[Hint]:
        """A short argument against a wrong mark; or else the codes, if they give nothing away."""
        game, run, room = self._game, self._run, MOST_PAGES - 1
        notes, steps = yield from run(
            "coach.reasoning", "lead", game, self._proof, self._clerical, mark
        )
        opening, right = yield from run("coach.doubts", "wrong", game, notes, mark)
        argument, told = yield from run("coach.telling", "hint", game, notes, steps, room)
        pages = [opening]
        hint = Hint(pages, [opposite(mark)])
        hint.wrong = [mark]
        if steps and told == len(steps) and len(argument) <= room:
            pages += argument
            hint.marks = [fact for step in steps for fact in step.facts] + [opposite(mark)]
        elif self._fitting > 1:
            page = yield from run("coach.codes", "listing", game)
            page.text = "%d codes fit every row. In each one, %s." % (self._fitting, right)
            pages.append(page)
        else:
            page = Page("That takes a few steps to show. Rub it out, and we will get there.")
            page.notes, hint.marks = notes, ()
            pages.append(page)
        return hint

    def guess(self) -> Job[Hint]:
        """The codes that fit, and a guess that tells them apart. A puzzle has only its code."""
        game = self._game
        if not game.given:
            pages, guess = yield from self._run("coach.advice", "advice", game)
            return Hint(pages, (), guess)
        asking = Page("In a puzzle, my best guess is the code itself. Shall I show it?")
        hint = Hint([asking, trial(game.moves, game.secret)], (), game.secret)
        hint.gives_away = True
        return hint
