"""Mind reader: the device guesses, and the player answers."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import BULL
from bullcow.destination import PAUSE, RESULT, Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import DIGIT, ERASE, PAD, START, A, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.question import answer_wheels, question
from bullcow.ui.parts.side import side_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Reader(Scene):
    wary = True

    def enter(self, answer: int = 0) -> None:
        """The wheels start from `answer`, where the guess can have it."""
        self.answer = answer
        self.game = self.session.game
        self.guess = b""
        self.on_cows = False
        self.typed = 0
        self.doubt = False  # All bulls was reached by going below none, as a slip would.
        self.job = self._think()

    def _think(self) -> Task:
        game = self.game
        guess = yield from self.run(
            "core.solver.breaker", "choose", game.rules, game.moves, game.seed
        )
        if not guess:
            return Go("play.mend")
        # Any answer that some legal code gives may be entered, even one that conflicts.
        sizes = yield from self.run("core.solver.candidates", "answers_to", game.rules, [], guess)
        self.answers = [answer for answer, size in enumerate(sizes) if size]
        self.guess = guess
        if self.answer not in self.answers:
            self.answer = self.answers[0]
        return None

    def actions(self) -> list[Action]:
        begun = bool(self.game.moves)
        actions: list[Action] = [
            (PAD, "" if begun else "set", self._dial),
            (A, "answer", self._answer),
            (B, "undo", self._undo) if begun else (B, "menu", PAUSE),
            (START, "menu" if begun else "", PAUSE),
            (DIGIT, "", self._type),
        ]
        if self.typed or begun:  # Or Erase would stand in for B, and take back a row.
            actions.append((ERASE, "", self._step_back))
        return actions

    def _answer(self) -> Go | None:
        if self.doubt:
            self.doubt = False
            self.refuse("Press again if that is it")
        elif self.guess:
            self.session.mode.play(self.guess, self.answer)
            if self.game.over():
                self.services.save(final=True)
                return RESULT
            self._go_on()
        return None

    def _undo(self) -> None:
        self._go_on(self.game.moves.pop()[1])

    def _go_on(self, answer: int = 0) -> None:
        self.sound(tunes.CONFIRM)
        self.services.save()
        self.enter(answer)

    def _dial(self, across: int, along: int) -> None:
        if self.guess:
            self.sound(tunes.MOVE)
            if across:
                self.on_cows = not self.on_cows
            else:
                count = self.answer % BULL if self.on_cows else self.answer // BULL
                count = (count - along) % BULL
                while not self._set(count):
                    count = (count - along) % BULL
                self.doubt = along > 0 and self.answer == self.game.rules.win

    def _type(self, count: int) -> None:
        """The bulls, then the cows."""
        if self.guess:
            self.on_cows = self.on_cows and bool(self.typed)
            if self._set(count):
                self.sound(tunes.MOVE)
                self.typed += 1
                self.on_cows = not self.on_cows
            else:
                self.refuse("No code gives that answer")

    def _step_back(self) -> None:
        if self.typed:
            self.typed -= 1
            self.on_cows = not self.on_cows

    def _set(self, count: int) -> bool:
        """Set the wheel under the cursor, if some answer allows. Cows give way to bulls."""
        bulls, cows = divmod(self.answer, BULL)
        if self.on_cows:
            options = [answer for answer in self.answers if answer == bulls * BULL + count]
        else:
            options = [answer for answer in self.answers if answer // BULL == count]
        self.doubt = False
        if options:
            self.answer = min([(abs(answer % BULL - cows), answer) for answer in options])[1]
        return bool(options)

    def view(self, screen: Screen) -> None:
        header(screen, "Mind reader", "Guess %d" % (len(self.game.moves) + 1))
        question(screen, self.session, self.guess)
        side_panel(screen, self.session)
        if self.guess:
            answer_wheels(screen, self.answer, int(self.on_cows))
