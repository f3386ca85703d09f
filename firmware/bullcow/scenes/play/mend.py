"""Mind reader's answers conflict: finds the wrong ones from the player's secret."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import BULL, score
from bullcow.destination import PAUSE, RESULT
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.history import draw_move, move_width
from bullcow.ui.keys import ERASE, START, A, B
from bullcow.ui.paint.layout import ICON, LINE, MASCOT, WHEEL
from bullcow.ui.paint.theme import COW_FACE, DIM, GOLD, GREEN, PINK, SAD
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Mend(Dial):
    def enter(self) -> None:
        self.game = self.session.game
        self.entry = Entry(self.game.rules)
        self.row = 0  # The wrong row on show, from 1. The secret itself is never kept.

    def actions(self) -> list[Action]:
        if self.row:
            return [(A, "correct", self._correct), (B, "back", self._ask), (START, "", self._ask)]
        return self.dialling("check") + [
            (B, "undo", self._undo),
            (START, "", PAUSE),
            (ERASE, "", lambda: None),  # With nothing typed it would stand in for B.
        ]

    def take(self, code: bytes) -> Go | None:
        """Show a row that `code` contradicts, or else play on."""
        moves = self.game.moves
        self.row = contradicted(moves, code)
        if not self.row:
            return RESULT if self.game.over() else self.session.mode.phase()
        if moves[-1][1] == self.game.rules.win and moves[-1][0] != code:
            self.row = len(moves)  # First, or mending another row could make it a win.
        return None

    def _correct(self) -> Go | None:
        game, secret = self.game, self.entry.code
        guess = game.moves[self.row - 1][0]
        game.moves[self.row - 1] = guess, score(secret, guess)
        if guess == secret:
            game.moves = game.moves[: self.row]
        self.services.save(game.over())
        return self.take(secret)

    def _ask(self) -> None:
        self.row = 0

    def _undo(self) -> Go:
        self.game.moves.pop()
        self.services.save()
        return self.session.mode.phase()

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        if not self.row:
            scale = 2 if screen.layout.tall else 1
            face, words, entry = body.stack(scale * MASCOT, 2 * LINE, WHEEL)
            header(screen, "The answers conflict")
            screen.mascot(body.middle - scale * MASCOT // 2, face, COW_FACE + SAD, scale)
            screen.center(words, "No code fits them all.", DIM)
            screen.center(words + LINE, "What is your code?", GOLD)
            self.entry.draw(screen, entry)
            return
        guess, said = self.game.moves[self.row - 1]
        first, second = body.stack(3 * LINE, 3 * LINE)
        header(screen, "Row %d was wrong" % self.row)
        self._draw_answer(screen, first, "You said", said, PINK)
        self._draw_answer(screen, second, "Should be", score(self.entry.code, guess), GREEN)

    def _draw_answer(self, screen: Screen, y: int, words: str, answer: int, ink: int) -> None:
        body, rules = screen.layout.body, self.game.rules
        card = body.band(y, 3 * LINE)
        count, row = card.stack(LINE, ICON)
        bulls, cows = divmod(answer, BULL)
        screen.panel(card)
        counts = (words, bulls, "s" * (bulls != 1), cows, "s" * (cows != 1))
        screen.center(count, "%s %d bull%s, %d cow%s" % counts, ink)
        move = self.game.moves[self.row - 1][0], answer
        draw_move(screen, body.middle - move_width(rules) // 2, row, rules, move)
