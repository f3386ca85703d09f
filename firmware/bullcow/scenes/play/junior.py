"""Junior's one screen: animals go from the pen to the doors, and each earns its own chip."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import BULL
from bullcow.destination import PAUSE
from bullcow.modes.junior import COUNTED, STEPS, advice
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import DIGIT, LEFT, PAD, PICK, RIGHT, START, A, B
from bullcow.ui.paint.theme import BULL_CHIP, COW_CHIP, NO_CHIP
from bullcow.ui.parts.confetti import Confetti
from bullcow.ui.parts.farm import Farm, signs_of, trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_CHIP_MS = 450
_LOOK_MS = 1200  # Before an answered guess joins the earlier ones.
_TUNES = {NO_CHIP: tunes.MISS, BULL_CHIP: tunes.BULL, COW_CHIP: tunes.COW}


class Junior(Scene):
    wary = True
    cursor = 1  # An animal in the pen.
    guess = b""  # The animals at the doors,
    signs = b""  # and the chips that have landed under them.
    again = -1  # The row that the last guess only repeated.

    def enter(self) -> None:
        self.game = game = self.session.game
        self.farm = Farm(self.services.layout, game, game.number >= COUNTED)
        self.answered = len(game.moves)  # The rows whose chips have all landed.
        self.confetti = Confetti()

    def _pen(self) -> list[int]:
        rules = self.game.rules
        taken = [] if rules.repeats else list(self.guess)
        return [animal for animal in range(1, rules.high + 1) if animal not in taken]

    def _answering(self) -> bool:
        return self.answered < len(self.game.moves)

    def actions(self) -> list[Action]:
        if self._answering():
            return [(A, "next", self._file), (PICK, "", self._file), (DIGIT, "", self._file)]
        if self.game.over():
            words = "Box 3" if self.session.junior == STEPS else "next"
            return [(A, words, self._onward), (B, "menu", self.session.mode.back)]
        return [
            (PAD, "" if self.services.layout.touch else "pick", self._move),
            (A, "" if self.services.layout.touch else "put", lambda: self._put(self.cursor)),
            (B, "undo", self._take_back) if self.guess else (B, "", PAUSE),
            (START, "" if self.guess else "menu", PAUSE),
            (PICK, "", self._put),
            (DIGIT, "", self._put),
        ]

    def _move(self, across: int, along: int) -> None:
        pen = self._pen()
        self.cursor = pen[(pen.index(self.cursor) + across + along) % len(pen)]
        self.sound(tunes.MOVE)

    def _take_back(self) -> None:
        self.cursor, self.guess = self.guess[-1], self.guess[:-1]
        self.sound(tunes.MOVE)

    def _put(self, animal: int) -> None:
        if animal not in self._pen():
            self.sound(tunes.REFUSE)
            return
        self.guess += bytes((animal,))
        self.again = -1
        pen = self._pen()
        self.cursor = min([other for other in pen if other >= animal] or pen or [1])
        self.sound(tunes.CONFIRM)
        if len(self.guess) == self.game.rules.places:
            self._try()

    def _try(self) -> None:
        tried = [move[0] for move in self.game.moves]
        if self.guess in tried:
            self.again, self.guess = tried.index(self.guess), b""
            self.sound(tunes.REFUSE)
            return
        self.session.mode.play(self.guess)
        self.services.save(self.game.over())
        self.job = self._land()

    def _land(self) -> Task:
        for sign in signs_of(self.game.secret, self.guess):
            yield _CHIP_MS
            self.signs += bytes((sign,))
            self.sound(_TUNES[sign])
        yield _CHIP_MS if self.game.over() else _LOOK_MS
        self._settle()
        if self.game.won():
            yield from self.confetti.fall()
        return None

    def _file(self, *_: int) -> None:
        """The chips land at once."""
        self._settle()
        self.job = self.confetti.fall() if self.game.won() else None

    def _settle(self) -> None:
        game = self.game
        self.answered, self.cursor = len(game.moves), 1
        self.services.light(*divmod(game.moves[-1][1], BULL))
        if game.over():
            self.signs = signs_of(game.secret, self.guess)
            self.sound(tunes.WIN if game.won() else tunes.CONFIRM)
            self.services.pose()
        else:
            self.guess = self.signs = b""

    def _onward(self) -> Go:
        goal = self.session.mode.onward()
        self.sound(tunes.START)
        self.services.save()
        return goal

    def _cue(self) -> tuple[int, int]:
        """The animal to point at, or 0, and the key that leads there. B undoes a stray one."""
        wanted = advice(self.game)
        if not wanted or self._answering():
            return 0, -1
        if self.game.moves and not wanted.startswith(self.guess):
            return 0, B
        animal = wanted[len(self.guess)]
        if animal not in self._pen():  # Any first guess will do.
            animal = self.cursor
        return animal, A if animal == self.cursor else RIGHT if animal > self.cursor else LEFT

    def view(self, screen: Screen) -> None:
        game, farm = self.game, self.farm
        done = game.over() and not self._answering()
        trail(screen, self.session.mode.words.name(), game.number + (done and game.won()), STEPS)
        farm.draw_rows(screen, self.answered - done, self.again)
        farm.draw_doors(screen, self.answered, self.guess, self.signs)
        if done:
            farm.draw_onward(screen)
        else:
            farm.draw_pen(screen, self._pen(), 0 if self._answering() else self.cursor)
            farm.draw_cue(screen, *self._cue())
        self.confetti.draw(screen)
