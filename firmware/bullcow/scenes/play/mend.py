"""Mind reader's answers conflict: finds the wrong ones from the player's secret."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import BULL, score
from bullcow.destination import PAUSE, RESULT
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.keys import START, A, B
from bullcow.ui.paint.theme import COW_FACE, DIM, GOLD, GREEN, PINK, SAD
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.verdict import Verdict
from bullcow.ui.parts.wheels import Wheels
from bullcow.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Keypad
    from bullcow.ui.paint.screen import Screen


class Mend(Dial):
    def enter(self) -> None:
        self.game = self.session.game
        self.entry = Entry(self.game.rules)
        self.row = 0  # The wrong row on show, from 1. The secret itself is never kept.

    def actions(self) -> list[Action]:
        if self.row:
            return [(A, "correct", self._correct), (B, "back", self._ask), (START, "", self._ask)]
        return self.dialling("check") + [(B, "undo", self._undo), (START, "menu", PAUSE)]

    def take(self, code: bytes) -> Go | None:
        """Show a row that `code` contradicts, or else play on."""
        moves = self.game.moves
        self.row = contradicted(moves, code)
        if not self.row:
            return RESULT if self.game.over() else self.session.mode.phase()
        if moves[-1][1] == self.game.rules.win and moves[-1][0] != code:
            self.row = len(moves)  # First, or mending another row could make it a win.
        self.services.pose()
        return None

    def _correct(self) -> Go | None:
        game, secret = self.game, self.entry.code
        guess = game.moves[self.row - 1][0]
        game.moves[self.row - 1] = guess, score(secret, guess)
        if guess == secret:
            game.moves = game.moves[: self.row]
        if game.over():
            self.session.mode.finish()
        self.services.save(game.over())
        return self.take(secret)

    def keypad(self) -> Keypad | None:
        return None if self.row else super().keypad()

    def _ask(self) -> None:
        self.row = 0

    def _undo(self) -> Go:
        self.game.moves.pop()
        self.services.save()
        return self.session.mode.phase()

    def view(self, screen: Screen) -> None:
        if self.row:
            guess, said = self.game.moves[self.row - 1]
            header(screen, "Row %d was wrong" % self.row)
            right = self._verdict("Should be", GREEN, guess, score(self.entry.code, guess))
            card(screen, self._verdict("You said", PINK, guess, said), right)
        else:
            header(screen, "The answers conflict")
            words = Words("No code fits them all.", "What is your code?", ink=DIM, last_ink=GOLD)
            card(screen, Faces(COW_FACE + SAD, grows=True), words, Wheels(self.entry))

    def _verdict(self, words: str, ink: int, guess: bytes, answer: int) -> Verdict:
        bulls, cows = divmod(answer, BULL)
        text = "%s %s, %s" % (words, counted(bulls, "bull"), counted(cows, "cow"))
        return Verdict(text, ink, self.game.rules, (guess, answer))
