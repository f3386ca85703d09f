"""Mind reader's answers conflict: finds the wrong ones from the player's secret."""

from __future__ import annotations

from bullcow.core.game import contradicted
from bullcow.core.rules import BULL, score
from bullcow.scene import Scene
from bullcow.ui.entry import Entry
from bullcow.ui.history import draw_move
from bullcow.ui.theme import COW_FACE, DIM, GOLD, GREEN, MASCOTS, PINK, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Mend(Scene):
    def enter(self) -> None:
        self.game = self.session.game
        self.entry = Entry(self.game.rules)
        self.row = 0  # The wrong row on show, from 1. The secret itself is never kept.

    def key(self, key: str) -> str | None:
        game, secret = self.game, self.entry.code
        if key == "B" or key == "START":
            if self.row:
                self.row = 0
                return None
            game.moves.pop()
            self.app.save()
            return "reader"
        if key != "A":
            if not self.row:
                self.entry.key(key)
        elif game.rules.fault(secret):
            self.refuse(game.rules.fault(secret))
        else:
            if self.row:
                guess = game.moves[self.row - 1][0]
                game.moves[self.row - 1] = guess, score(secret, guess)
                if guess == secret:
                    game.moves = game.moves[: self.row]
            self.row = contradicted(game.moves, secret)
            if not self.row:
                self.app.save(game.over())
                return "result" if game.over() else "reader"
        return None

    def draw(self, screen: Screen) -> None:
        top = screen.top
        if not self.row:
            screen.header("The answers conflict")
            screen.sprite(64, top + 15, MASCOTS, COW_FACE + SAD)
            screen.center(top + 50, "No code fits them all.", DIM)
            screen.center(top + 62, "What is your code?", GOLD)
            self.entry.draw(screen, top + 82)
            screen.keys(b"A check B undo")
            return
        guess, said = self.game.moves[self.row - 1]
        screen.header("Row %d was wrong" % self.row)
        for y, words, answer, ink in (
            (top + 20, "You said", said, PINK),
            (top + 64, "Should be", score(self.entry.code, guess), GREEN),
        ):
            bulls, cows = divmod(answer, BULL)
            count = (words, bulls, "s" * (bulls != 1), cows, "s" * (cows != 1))
            screen.box(2, y, 156, 36)
            screen.center(y + 3, "%s %d bull%s, %d cow%s" % count, ink)
            draw_move(screen, 77 - 9 * len(guess), y + 20, (guess, answer))
        screen.keys(b"A correct B back")
