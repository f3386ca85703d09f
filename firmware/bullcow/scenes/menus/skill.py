"""Skill over time, and the commonest kind of mistake, with the chapter that teaches it."""

from __future__ import annotations

from bullcow.core.records import recent
from bullcow.core.records.records import BEST_SKILL, RECENT
from bullcow.core.records.stars import PER_CHAPTER
from bullcow.core.solver import judgement
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import A, B
from bullcow.ui.paint.theme import COW_FACE, DIM, GOLD, HAPPY
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.trend import trend
from bullcow.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_LATELY = 2 * RECENT  # The games whose mistakes are counted, so that one outgrown is forgotten.
# Each kind, the ladder's chapter that teaches it or 0, and what the player does.
_MISTAKES = (
    (judgement.USED_OUT, 1, "Your usual slip: a digit", "from a row with no chips"),
    (judgement.MISCOUNTED_DIGITS, 2, "Your usual slip: too many", "or few of a row's digits"),
    (judgement.MISCOUNTED_BULLS, 3, "Your usual slip: too many", "or few of a row's bulls"),
    (judgement.POOR_TEST, 0, "Your usual slip: a guess", "that fits but tells little"),
)


class Skill(Scene):
    def enter(self, back: Go) -> None:
        self.back = back
        self._read()
        if self.session.records.awaits_grading():
            self.job = self._grade()

    def _grade(self) -> Task:
        yield from self.run("core.records.grading", "catch_up", self.session.records)
        self._read()
        return None

    def too_big(self) -> None:
        """The chart goes without the last games."""

    def _read(self) -> None:
        grades = recent.grades(self.session.records)
        self.skills = bytes([skill for skill, _ in grades])
        made = [mistake for _, mistake in grades[-_LATELY:]]
        counts = [made.count(kind) for kind, _, _, _ in _MISTAKES]
        most = max(counts)  # Of two that are as common, the simpler is the one to learn first.
        _, self.chapter, first, second = _MISTAKES[counts.index(most)]
        self.advice = [first, second]
        if not most:
            lately = self.skills[-RECENT:]  # Giving up early lowers it, with no weak guess.
            good = 2 * sum(lately) >= BEST_SKILL * len(lately)
            self.chapter = 0
            self.advice = ["No weak guess lately.", "Well played!" if good else "Keep at it!"]
        elif self.chapter:
            self.advice.append("See the ladder's chapter %d" % self.chapter)
        else:
            self.advice.append("A review shows better ones")

    def actions(self) -> list[Action]:
        actions: list[Action] = [(B, "back", self.back)]
        if self.chapter:
            lesson = Go("coach.ladder", PER_CHAPTER * (self.chapter - 1), True)
            actions.insert(0, (A, "chapter %d" % self.chapter, lesson))
        return actions

    def view(self, screen: Screen) -> None:
        header(screen, "Skill", counted(len(self.skills), "game") if self.skills else "")
        if self.skills:
            trend(screen, self.skills, RECENT, Words(*self.advice, last_ink=GOLD))
        else:
            words = Words("Finish a game by yourself,", "with no hints, to see it.", ink=DIM)
            card(screen, Faces(COW_FACE + HAPPY, grows=True), words)
