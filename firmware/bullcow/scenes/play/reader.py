"""Mind reader: the device guesses, and the player answers."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import BULL, Rules
from bullcow.destination import PAUSE, RESULT, Go
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import BLANK, Entry
from bullcow.ui.keys import START, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.question import answer_wheels, question
from bullcow.ui.parts.side import side_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.keys import Event
    from bullcow.ui.paint.screen import Screen


class Answer(Entry):
    """The bulls and the cows. Its wheels turn only to the `possible` answers."""

    def __init__(self, places: int, answer: int, possible: list[int]) -> None:
        super().__init__(Rules(3, 0, places, True, 1), bytes(divmod(answer, BULL)))
        self.untouched = False  # A digit changes only its own wheel.
        self.possible = possible

    def turn(self, step: int) -> None:
        """Cows give way to bulls."""
        bulls, cows = [0 if count == BLANK else count for count in self.code]
        options: list[int] = []
        while not options:
            if self.place:
                cows = (cows + step) % BULL
                options = [answer for answer in self.possible if answer == bulls * BULL + cows]
                if not any(answer // BULL == bulls for answer in self.possible):
                    options = self.possible  # The bulls were typed, and no code gives them.
            else:
                bulls = (bulls + step) % BULL
                options = [answer for answer in self.possible if answer // BULL == bulls]
        nearest = min([(abs(answer % BULL - cows), answer) for answer in options])[1]
        self.code = bytes(divmod(nearest, BULL))
        self.light(self.place)
        self.slipped = step < 0 and self.code[0] == self.rules.high  # From none, round to a win.


class Reader(Dial):
    entry: Answer

    def enter(self, answer: int = 0) -> None:
        """The wheels start from `answer`, where the guess can have it."""
        self.game = self.session.game
        self.guess = b""
        self.entry = Answer(self.game.rules.places, answer, [])
        self.job = self._think(answer)

    def _think(self, answer: int) -> Task:
        game = self.game
        guess = yield from self.run(
            "core.solver.breaker", "choose", game.rules, game.moves, game.seed
        )
        if not guess:
            return Go("play.mend")
        # Any answer that some legal code gives may be entered, even one that conflicts.
        sizes = yield from self.run("core.solver.candidates", "answers_to", game.rules, [], guess)
        possible = [given for given, size in enumerate(sizes) if size]
        self.entry = Answer(len(guess), answer if answer in possible else possible[0], possible)
        self.guess = guess
        self.services.pose()
        return None

    def actions(self) -> list[Action]:
        begun = bool(self.game.moves)
        return self.dialling("answer", "" if begun else "set") + [
            (B, "undo", self._undo) if begun else (B, "menu", PAUSE),
            (START, "menu" if begun else "", PAUSE),
        ]

    def press(self, event: Event) -> Go | None:
        """There is nothing to answer while the device thinks."""
        return super().press(event) if self.guess or B in event or START in event else None

    def fault(self, code: bytes) -> str:
        possible = code[0] * BULL + code[1] in self.entry.possible
        return "" if possible else "No code gives that answer"

    def take(self, code: bytes) -> Go | None:
        self.session.mode.play(self.guess, code[0] * BULL + code[1])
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

    def view(self, screen: Screen) -> None:
        header(screen, "Mind reader", "Guess %d" % (len(self.game.moves) + 1))
        question(screen, self.session, self.guess)
        side_panel(screen, self.session)
        if self.guess:
            answer_wheels(screen, self.entry)
