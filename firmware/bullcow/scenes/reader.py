"""Mind reader: the device guesses, and the player answers."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.candidates import survivors
from bullcow.core.rules import BULL
from bullcow.loader import load_breaker
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.ui.entry import wheel
from bullcow.ui.history import draw_history
from bullcow.ui.side import draw_side
from bullcow.ui.theme import DIM, GOLD, NUMERALS, RED, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task
    from bullcow.ui.screen import Screen


class Reader(Scene):
    def enter(self) -> None:
        self.game = self.session.game
        self.guess = b""
        self.on_cows = False
        self.job = self._think()

    def _think(self) -> Task:
        yield from load_breaker()
        from bullcow.core.breaker import choose

        game = self.game
        guess = yield from self.solve(choose, game.rules, game.moves, game.seed)
        if not guess:
            return "mend"
        # Any answer that some legal code gives may be entered, even one that conflicts.
        found = yield from self.solve(survivors, game.rules, [])
        sizes = yield from self.solve(found.partition, guess)
        self.answers = [answer for answer, size in enumerate(sizes) if size]
        self.guess, self.answer = guess, self.answers[0]
        return None

    def key(self, key: str) -> str | None:
        game = self.game
        if key == "START" or (key == "B" and not game.moves):
            return "pause"
        if key == "B":
            game.moves.pop()
        elif not self.guess or key == "SELECT":
            return None
        elif key == "A":
            game.play(self.guess, self.answer)
            if game.over():
                self.app.save(True)
                return "result"
        else:
            self.app.sound.play(tunes.MOVE)
            if key in ACROSS:
                self.on_cows = not self.on_cows
            else:
                self._turn(-ALONG[key])
            return None
        self.app.sound.play(tunes.CONFIRM)
        self.app.save()
        self.enter()
        return None

    def _turn(self, step: int) -> None:
        """Step one wheel to its next possible value; cows give way to bulls."""
        bulls, cows = divmod(self.answer, BULL)
        options: list[int] = []
        while not options:
            if self.on_cows:
                cows = (cows + step) % BULL
            else:
                bulls = (bulls + step) % BULL
            options = [answer for answer in self.answers if answer // BULL == bulls]
            if self.on_cows and bulls * BULL + cows not in options:
                options = []
        self.answer = min([(abs(answer % BULL - cows), answer) for answer in options])[1]

    def draw(self, screen: Screen) -> None:
        moves = self.game.moves
        y = screen.height - 30
        screen.header("Mind reader", "Guess %d" % (len(moves) + 1))
        draw_side(screen, self.session)
        if not moves:
            screen.text(4, 16, "Think of a code", GOLD)
            screen.text(4, 28, "of %d digits." % self.game.rules.places, GOLD)
            screen.text(4, 46, "Score my guesses.", DIM)
        if self.guess:
            screen.text(4, y - 17, "Is it")
            screen.tiles(40, y - 19, NUMERALS, self.guess, GOLD)
            wheel(screen, 14, y, self.answer // BULL, not self.on_cows)
            screen.text(34, y + 2, "bulls", RED)
            wheel(screen, 84, y, self.answer % BULL, self.on_cows)
            screen.text(104, y + 2, "cows", TAN)
        else:
            screen.text(4, y - 17, "Thinking...", DIM)
        screen.keys(b"A answer B undo START menu" if moves else b"PAD set A answer B menu")
        draw_history(screen, self.session, (y - 33) // 11, len(moves))
