"""The player marks digits as out or in, and where they can stand."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.reasoner.marks import at, has
from bullcow.core.reasoner.noted import ANYWHERE, TWICE, noted
from bullcow.core.reasoner.notes import notes_of, read, summary
from bullcow.destination import PAUSE, Go
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.keys import DIGIT, PAD, SELECT, START, A, B
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.grid import Board
from bullcow.ui.parts.notebook import notebook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.reasoner.notes import Notes as Marks
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen

_SAVE_MS = 3000
_MOST_UNDONE = 60
_CHANGE = 3  # Its bytes: the column, the line and the old value.
_VALUES = 3  # A cell goes round BLANK, NO and YES.
_VERDICTS = ("not sure", "out", "in")
_PLACE_VERDICTS = ("%d in place %d?", "%d not in place %d", "%d is in place %d")


class Notes(Scene):
    column = line = 0  # The cursor. Under the last line is the button that undoes.
    notes: Marks | None = None
    change: tuple[int, int] | None = None  # A cell and its value, which await the bookkeeping.

    def enter(self) -> None:
        self.game = game = self.session.game
        self.board = Board(game, self.services.layout.body.inset(-1), False)
        self.board.show(noted(game), noted(game))
        self.undone = b""  # The changes that can be taken back, oldest first.
        self.job = self._work()

    def _work(self) -> Task:
        """The bookkeeping waits until the picture is on show."""
        yield None
        notes = self._notes()
        self.board.show(summary(notes.sheet), summary(notes.own))
        return None

    def _notes(self) -> Marks:
        """With every change made, and kept in the game."""
        notes = self.notes = self.notes or notes_of(self.game)
        if self.change:
            notes.set(*self.change)
            notes.keep(self.game)
            self.change = None
        return notes

    def catch_up(self) -> None:
        if self.change:
            self._notes()

    def actions(self) -> list[Action]:
        back = bound(self._leave, self.session.mode.routes.rows)
        hint = bound(self._leave, Go("coach.hint"))
        return [
            (PAD, "", self._move),
            (A, "mark", self._mark) if self._on_grid() else (A, "undo", self._undo),
            (B, "back", back),
            (SELECT, "hint", hint) if self.session.mode.has_hints else (SELECT, "", back),
            (START, "", bound(self._leave, PAUSE)),
            (DIGIT, "", self._jump),
        ]

    def _on_grid(self) -> bool:
        return self.line < len(self.board.lines)

    def _move(self, across: int, along: int) -> None:
        self.sound(tunes.MOVE)
        self.column = (self.column + across) % len(self.board.digits)
        self.line = (self.line + along) % (len(self.board.lines) + 1)

    def _jump(self, digit: int) -> None:
        rules = self.game.rules
        if rules.low <= digit <= rules.high:
            self._move(digit - rules.low - self.column, 0)
        else:
            self.refuse("Digits run from %d to %d" % (rules.low, rules.high))

    def _cell(self, column: int, line: int) -> int:
        """Its name in `core.reasoner.notes`."""
        digit, place = self.board.digits[column], self.board.lines[line]
        return at(digit, place) if place < ANYWHERE else has(digit, 2 if place == TWICE else 1)

    def _mark(self) -> None:
        old = read(self._notes().own, self._cell(self.column, self.line))
        self.undone = self.undone[-_MOST_UNDONE * _CHANGE :] + bytes((self.column, self.line, old))
        self._set(self.column, self.line, (old + 1) % _VALUES)

    def _undo(self) -> None:
        if self.undone:
            self._notes()
            self._set(*self.undone[-_CHANGE:])
            self.undone = self.undone[:-_CHANGE]
        else:
            self.refuse("Nothing to undo")

    def _set(self, column: int, line: int, value: int) -> None:
        self.board.mark(column, line, value)
        self.change, self.job = (self._cell(column, line), value), self._work()
        self.sound(tunes.MOVE)
        self.services.save_soon(_SAVE_MS)

    def _leave(self, goal: Go) -> Go:
        self.catch_up()
        self.services.save_if_due()
        return goal

    def _reading(self) -> str:
        """The cell under the cursor, in words."""
        if not self._on_grid():
            return ""
        digit, line = self.board.digits[self.column], self.board.lines[self.line]
        value = self.board.value(self.column, self.line)
        if line < ANYWHERE:
            return _PLACE_VERDICTS[value] % (digit, line + 1)
        return "%s%d: %s" % ("Second " if line == TWICE else "", digit, _VERDICTS[value])

    def view(self, screen: Screen) -> None:
        header(screen, "Notes", "%18s" % self._reading())
        clashes = bool(self.notes and self.notes.clashes)
        notebook(screen, self.board, self.column, self.line, bool(self.undone), clashes)
