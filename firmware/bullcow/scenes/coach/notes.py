"""The player marks digits as out or in, and where they can stand, for good or as a supposition."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import OUT_OF_RANGE
from bullcow.core.reasoner import pencil
from bullcow.core.reasoner.marks import at, has
from bullcow.core.reasoner.noted import ANYWHERE, TWICE, noted, says
from bullcow.destination import PAUSE, Go
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.keys import DIGIT, PAD, PICK, SELECT, START, A, B
from bullcow.ui.paint.theme import PINK
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.notebook import Notebook
from bullcow.wording import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_SAVE_MS = 3000
# What a cell says when it is BLANK, NO and YES.
_OF_DIGIT = ("Is %d in the code?", "%d is out", "%d is in the code")
_OF_SECOND = ("Is %d there twice?", "%d at most once", "%d is there twice")
_OF_PLACE = ("%d in place %d?", "%d not in place %d", "%d is in place %d")


class Notes(Scene):
    column = line = button = 0  # The cursor. Under the grid's last line are the buttons.

    def enter(self) -> None:
        self.game = game = self.session.game
        self.notebook = Notebook(game, self.services.layout)
        self.board = self.notebook.board
        self.supposed = b""  # A summary of the notes with what is supposed.
        self.clashing: list[int] = []
        self._update()

    def _update(self) -> None:
        """What was written shows at once, and what follows from it a moment later."""
        self._show()
        self.job = self._follow()

    def _follow(self) -> Task:
        self.supposed, self.clashing = yield from self.run(
            "core.reasoner.notes", "follow", self.game, self.session.clerical()
        )
        self._show()
        return None

    def _show(self) -> None:
        own, supposed = pencil.summaries(self.game)
        self.firm = _over(own, noted(self.game))
        self.supposed = _over(supposed, self.supposed) if self.game.savepoint else b""
        self.board.show(self.firm, own, self.supposed, [(PINK, self.clashing)])

    def _buttons(self) -> list[tuple[str, str, Callable[[], None]]]:
        """Each one's label, what it is for, and what it does."""
        game = self.game
        undo = "Undo", "Take back the last change", lambda: pencil.undo(game)
        if not game.savepoint:
            return [undo, ("Suppose", "Try out some marks", lambda: pencil.suppose(game))]
        keep = "Keep", "Keep the supposed marks", lambda: pencil.conclude(game, True)
        return [
            undo,
            keep,
            ("Drop", "Drop the supposed marks", lambda: pencil.conclude(game, False)),
        ]

    def actions(self) -> list[Action]:
        back = bound(self._leave, self.session.mode.routes.rows)
        hint = bound(self._leave, Go("coach.hint"))
        words = "mark" if self._on_grid() else "choose"
        return [
            (PAD, "", self._move),
            (A, words, self._act),
            (B, "back", back),
            (SELECT, "hint", hint) if self.session.mode.has_hints else (SELECT, "", back),
            (START, "", bound(self._leave, PAUSE)),
            (DIGIT, "", self._jump),
            (PICK, "", self._tap),
        ]

    def _on_grid(self) -> bool:
        return self.line < len(self.board.lines)

    def _move(self, across: int, along: int) -> None:
        self.sound(tunes.MOVE)
        if self._on_grid():
            self.column, self.button = (self.column + across) % len(self.board.digits), 0
        else:
            self.button = (self.button + across) % len(self._buttons())
        self.line = (self.line + along) % (len(self.board.lines) + 1)

    def _jump(self, digit: int) -> None:
        rules = self.game.rules
        if rules.low <= digit <= rules.high:
            self.line *= self._on_grid()
            self._move(digit - rules.low - self.column, 0)
        else:
            self.refuse(refusal(rules, (OUT_OF_RANGE, digit)))

    def _tap(self, column: int, line: int) -> None:
        self.line = line
        if self._on_grid():
            self.column = column
        else:
            self.button = column
        self._act()

    def _act(self) -> None:
        if self._on_grid():
            digit, line = self.board.digits[self.column], self.board.lines[self.line]
            cell = at(digit, line) if line < ANYWHERE else has(digit, 1 + (line == TWICE))
            if self.game.savepoint and says(self.firm, digit, line):
                self.refuse("That one is settled")
                return
            pencil.cycle(self.game, cell)
        elif self.button or self.game.undo:
            self._buttons()[self.button][2]()
            self.button = min(self.button, 1)
        else:
            self.refuse("Nothing to undo")
            return
        self.sound(tunes.MOVE)
        self.services.save_soon(_SAVE_MS)
        self._update()

    def _leave(self, goal: Go) -> Go:
        self.services.save_if_due()
        return goal

    def _reading(self) -> str:
        """The cell under the cursor, in words."""
        digit, line = self.board.digits[self.column], self.board.lines[self.line]
        value = says(self.firm, digit, line) or says(self.supposed, digit, line)
        if line < ANYWHERE:
            return _OF_PLACE[value] % (digit, line + 1)
        return (_OF_SECOND if line == TWICE else _OF_DIGIT)[value] % digit

    def _help(self) -> str:
        if self.clashing:
            return "The pink marks clash"
        if not self._on_grid():
            return self._buttons()[self.button][1]
        line = self.board.lines[self.line]
        if line < ANYWHERE:
            return "Lines 1-%d are the places" % self.game.rules.places
        return "This line: a second copy" if line == TWICE else "Top line: in or out"

    def view(self, screen: Screen) -> None:
        on_grid, labels = self._on_grid(), [button[0] for button in self._buttons()]
        reading = self._reading() if on_grid else ""
        header(screen, "What if" if self.game.savepoint else "Notes", "%18s" % reading)
        cursor = self.column if on_grid else self.button, self.line
        self.notebook.draw(screen, cursor, labels, self._help(), bool(self.clashing))


def _over(marks: bytes, under: bytes) -> bytes:
    """One summary over another. A byte's neighbour, at its index ^ 1, says the opposite."""
    return bytes([old & ~marks[at ^ 1] | marks[at] for at, old in enumerate(under or marks)])
