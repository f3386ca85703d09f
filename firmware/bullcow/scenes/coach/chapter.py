"""A chapter's lesson: pages over one example, some of which ask a question."""

from __future__ import annotations

from bullcow import tunes
from bullcow.coach.lesson import lesson
from bullcow.core.reasoner.ladder import heading
from bullcow.core.records.stars import PER_CHAPTER, rung_of
from bullcow.destination import Go
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.keys import DIGIT, LEFT, RIGHT, START, UP, A, B
from bullcow.ui.paint.theme import CALM, COW_FACE, HAPPY, SAD
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.coach.page import Page
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

# A key for each answer, by their number. A is none, so that a lesson cannot be passed unread.
_KEYS = {2: (LEFT, RIGHT), 3: (LEFT, UP, RIGHT)}


class Chapter(Scene):
    def enter(self, chapter: int) -> Go | None:
        self.session.end()
        self.first = chapter * PER_CHAPTER
        self.map = Go("coach.ladder", self.first, True)
        self.session.rung = rung_of(self.first, True)
        try:
            self.title = heading(chapter)[0]
            example, self.pages = lesson(chapter)
        except OSError:
            self.refuse("Damaged: flash the game")
            return self.map
        self.speech = Speech(example, self.services.layout)
        self._show(0)
        return None

    def _show(self, number: int, reply: Page | None = None) -> None:
        self.number, self.reply = number, reply
        page, self.answers = self.pages[number]
        self.speech.show(reply or page)

    def actions(self) -> list[Action]:
        actions: list[Action] = []
        if self.reply:
            actions.append((A, "try again", bound(self._turn, 0)))
        elif self.answers:
            for key, (label, reply) in zip(_KEYS[len(self.answers)], self.answers):
                actions.append((key, label, bound(self._answer, reply)))
            actions += [(DIGIT, "", self._type), (A, "", self._nudge)]
        else:
            words = "play" if self.number == len(self.pages) - 1 else "next"
            actions.append((A, words, bound(self._turn, 1)))
        back = bound(self._turn, 0 if self.reply else -1)
        return actions + [(B, "back", back), (START, "" if self.answers else "map", self.map)]

    def _nudge(self) -> None:
        self.services.notify("Pick an answer below")

    def _turn(self, step: int) -> Go | None:
        number = self.number + step
        self.sound(tunes.MOVE)
        if number < 0:
            return self.map
        if number == len(self.pages):
            return Go("coach.rung", self.first)
        self._show(number)
        if self.answers:
            self.services.pose()
        return None

    def _answer(self, reply: Page | None) -> None:
        self.sound(tunes.MISS if reply else tunes.CONFIRM)
        self._show(self.number + (not reply), reply)
        self.services.pose()

    def _type(self, digit: int) -> None:
        for label, reply in self.answers:
            if label == str(digit):
                self._answer(reply)

    def view(self, screen: Screen) -> None:
        status = "%d/%d" % (self.number + 1, len(self.pages))
        header(screen, "Not quite" if self.reply else self.title, status)
        praised = self.number and self.pages[self.number - 1][1]
        self.speech.draw(screen, COW_FACE + (SAD if self.reply else HAPPY if praised else CALM))
