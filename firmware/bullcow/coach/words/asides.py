"""What the coach says besides its reasoning: of marks, of guesses, and of having no step."""

from __future__ import annotations

from bullcow.coach.words.marks import answer_words
from bullcow.coach.words.steps import Words
from bullcow.core.reasoner.marks import AT, has, listed, parts, strong

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules


class Asides(Words):
    def wrong_mark(self, mark: int, disproved: bool) -> list[str]:
        """For what `coach.wrong_mark` found."""
        verdict = (
            "But the rows prove otherwise." if disproved else "The rows do not prove that yet."
        )
        return self._tell("your notes say ", [mark]) + [verdict]

    def clash(self, code: bytes, row: int, answer: int) -> list[str]:
        """How `code`, which would give `row` this `answer`, contradicts it."""
        guess, actual = self._moves[row]
        if guess == code:
            return ["That is row %d, which did not win." % (row + 1)]
        spelled = self._spell(code)
        return [
            "If the code were %s, row %d would have %s." % (spelled, row + 1, answer_words(answer)),
            "But it really has %s, so %s is ruled out." % (answer_words(actual), spelled),
        ]

    def known(self, rules: Rules, proof: bytes) -> list[str]:
        """The strong facts in a proof."""
        marks = [mark for mark in listed(proof) if rules.low <= parts(mark)[0] <= rules.high]
        placed = [has(parts(mark)[0]) for mark in marks if parts(mark)[1] == AT]
        facts = [mark for mark in marks if strong(mark) and mark not in placed]
        if not self._moves:
            return ["Nothing was known before the first guess."]
        return self._tell("the earlier rows showed that ", facts) or [
            "The earlier rows did not prove any digit in or out."
        ]

    def ignored(self, guess: bytes, mark: int) -> list[str]:
        """For the mark of a guess that `coach.refute` found."""
        return self._tell("%s could win only if " % self._spell(guess), [mark]) + [
            "But the rows had ruled that out. Here is how."
        ]

    def fitted(self, guess: bytes) -> list[str]:
        return ["No earlier row ruled out %s, so it could have won." % self._spell(guess)]

    def _spell(self, code: bytes) -> str:
        return "".join([self._symbol(digit) for digit in code])

    def no_step(self, codes: int) -> list[str]:
        """For when `coach.next_step` finds nothing, and so many `codes` fit."""
        if codes == 1:
            return ["Your notes spell out the code. Dial it in."]
        if not codes:
            return ["No code fits all the rows."]
        fit = " %d codes still fit." % codes
        if not self._moves:
            return ["There are no rows to reason from yet." + fit]
        last = self.reading(len(self._moves) - 1)
        return [last, "The rows prove nothing more to note yet." + fit]
