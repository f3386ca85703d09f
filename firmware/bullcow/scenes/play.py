"""The history, and the entry row under it."""

from __future__ import annotations

from bullcow.core.sly import dodge
from bullcow.session import DUEL, MAKER, SLY, TOGETHER
from bullcow.turn import Turn
from bullcow.ui import theme
from bullcow.ui.history import draw_history
from bullcow.ui.side import draw_side, status
from bullcow.ui.theme import CHIPS, DIM, GOLD, ICONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task
    from bullcow.ui.screen import Screen


class Play(Turn):
    older = 0  # How many rows the history is scrolled back.
    dodging = False

    def key(self, key: str) -> str | None:
        if self.dodging:  # The guess is not yet played, so leaving costs nothing.
            return "pause" if key == "B" or key == "START" else None
        if not self.game.over():
            if key == "SELECT":
                return "notes"
            rows = self.app.screen.rows
            hidden = len(self.game.moves) - rows
            if key == "B" and self.older < hidden:
                self.older = min(hidden, self.older + rows - 1)
                return None
            if key == "B" and self.session.mode in (TOGETHER, MAKER):
                return "big"
            if key == "B" and self.older:
                self.older = 0
                return None
        return super().key(key)

    def submit(self, guess: bytes) -> None:
        self.older = 0
        self.dodging = self.session.mode == SLY
        if self.dodging:
            self.job = self._dodge(guess)
        else:
            super().submit(guess)

    def _dodge(self, guess: bytes) -> Task:
        self.game.secret = yield from self.solve(dodge, self.game, guess)
        yield 0
        self.dodging = False
        self.play(guess)
        return (yield from self.reveal())

    def title(self) -> str:
        session, game = self.session, self.game
        if game.given:
            return "Puzzle %d" % game.seed
        if session.mode == DUEL:
            return "Your turn"
        if session.match:
            return session.name(session.guesser(len(game.moves) - game.over())) + " to try"
        return "Sly " * (session.mode == SLY) + game.rules.name

    def count(self) -> str:
        """The codes left, in as many words as fit beside the entry."""
        text = "%d code%s left" % (self.left, "s" * (self.left > 1))
        return text if len(text) < 27 - 3 * self.game.rules.places else "%d left" % self.left

    def draw(self, screen: Screen) -> None:
        moves = self.game.moves
        y = screen.height - 30
        screen.header(self.title(), status(self.session), len(self.session.breakers) > 1)
        mood = theme.CALM
        if self.game.over():
            mood = theme.HAPPY if self.game.won() else theme.SAD
        draw_side(screen, self.session, mood)
        self.entry.draw(screen, y, 2)
        if len(moves) - self.older > screen.rows:
            screen.keys(b"A try B older SEL notes")
        elif self.older or self.session.mode in (TOGETHER, MAKER):
            screen.keys(b"A try B back SEL notes")
        else:
            screen.keys(b"A try SEL notes START menu")
        # What comes and goes is drawn last, so that the layers before it keep their order.
        draw_history(screen, self.session, screen.rows, len(moves) - self.older, self.landed)
        if not moves:
            screen.text(4, 16, "Find the code!", GOLD)
            screen.sprite(4, 33, CHIPS, theme.BULL_CHIP)
            screen.text(19, 32, "right place")
            screen.sprite(4, 45, CHIPS, theme.COW_CHIP)
            screen.text(19, 44, "wrong place")
            screen.text(4, 62, "<> pick a place", DIM)
            screen.text(4, 74, "^v turn a digit", DIM)
        if self.dodging:
            screen.right(158, y + 3, "Thinking", DIM)
        elif self.older:
            screen.sprite(148, y + 3, ICONS, theme.BELOW, GOLD)
        elif self.left:
            screen.right(158, y + 3, self.count(), theme.SKY)
        elif self.game.given:
            screen.right(158, y + 3, "One code fits", GOLD)
