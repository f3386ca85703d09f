"""The rows beside the notes grid, which has a column for each digit and a line for each place."""

from __future__ import annotations

from bullcow.core.reasoner.noted import ANYWHERE, TWICE, says
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import DIM, GOLD, MARKS, PEG_MARKS, SLATE, THIN_CHIP_WIDTH, WHITE
from bullcow.ui.parts.rows import chips, digit_width, draw_digits, draw_guess, tints_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_LABEL = GLYPH + MARGIN  # The room for the name of a line.
_GAP = 3  # Between a row's number and its guess.
_LEAST_PITCH, _MOST_PITCH = 10, 13  # Of the grid's lines.
# The tiles for BLANK, NO and YES: over a digit, for a mark of the player's, and for what follows.
_TINTS = (0, theme.OUT, theme.IN)
_BOLD = (theme.CELL, theme.CROSS, theme.DISC)
_FAINT = (theme.CELL, theme.FAINT_CROSS, theme.FAINT_DISC)


class Board:
    def __init__(self, game: Game, area: Area, cited: bool) -> None:
        """`cited` says that words will name the rows, so that their numbers must show. Otherwise
        the grid leaves two lines free under it."""
        self.game, self.area, self.rules = game, area, game.rules
        self.digits = bytes(range(game.rules.low, game.rules.high + 1))
        self.lines = [ANYWHERE] + list(range(game.rules.places))  # Empty if there is no grid.
        if game.rules.repeats and (len(self.lines) + 1) * _LEAST_PITCH <= area.height:
            self.lines.append(TWICE)
        self._fit(cited)
        if self.lines:
            self._place(area.height if cited else area.height - 2 * ROW - PADDING)

    def _fit(self, cited: bool) -> None:
        """Set the widths. Where room is short it gives up, in turn: the large chips, the lines'
        labels, and the grid. Numbers that are not `cited` go if that would save the grid."""
        self.number = GLYPH * len(str(len(self.game.moves))) + _GAP
        self.chip, self.label, self.cell = ICON, _LABEL, digit_width(self.rules)
        if self._spare() < PADDING:
            self.chip = THIN_CHIP_WIDTH
        if self._spare() < -self.label and not cited:
            self.number = 0
        if self._spare() < 0:
            self.label = 0
        if self._spare() < 0 or len(self.lines) * _LEAST_PITCH > self.area.height:
            self.chip, self.lines = ICON, []
        elif self._spare() >= (ICON - self.cell) * len(self.digits) + PADDING:
            self.cell = ICON

    def _place(self, height: int) -> None:
        """Spread the grid over `height` of a panel at the right, doubled if that fits."""
        area, lines = self.area, len(self.lines)
        roomy = self._spare() > self._grid_width() and 2 * ROW * lines <= height
        self.scale = 2 if roomy else 1
        self.pitch = max(_LEAST_PITCH, min(self.scale * _MOST_PITCH, (height - MARGIN) // lines))
        width = self.scale * self._grid_width()
        padding = min(PADDING, (area.width - self._rows_width() - width) // 3)
        self.panel = area.column(area.right - width - 2 * padding, width + 2 * padding)
        self.left = self.panel.x + padding + self.scale * self.label + 1
        self.top = area.y + min(MARGIN, area.height - self.pitch * lines)
        self.bottom = self.top + self.pitch * lines

    def _rows_width(self) -> int:
        return self.number + (digit_width(self.rules) + self.chip) * self.rules.places + MARGIN

    def _grid_width(self) -> int:
        return self.label + self.cell * len(self.digits) + 1

    def _spare(self) -> int:
        return self.area.width - self._rows_width() - self._grid_width()

    def show(self, summary: bytes, own: bytes) -> None:
        """Take up the notes. The marks that are not the player's `own` are fainter."""
        self.summary = summary
        self.cells = [tints_of(summary, self.digits)]
        for line in self.lines[1:]:
            tiles = bytearray()
            for digit in self.digits:
                value = says(summary, digit, line)
                tiles.append(_BOLD[value] if value and says(own, digit, line) else _FAINT[value])
            self.cells.append(tiles)

    def mark(self, column: int, line: int, value: int) -> None:
        """Change one cell, ahead of what follows from it. `line` is an index into `lines`."""
        self.cells[line][column] = _BOLD[value] if line else _TINTS[value]

    def value(self, column: int, line: int) -> int:
        """What a cell shows: BLANK, NO or YES."""
        tile = self.cells[line][column]
        return (_TINTS if not line else _BOLD if tile in _BOLD else _FAINT).index(tile)

    def draw_rows(self, screen: Screen, lit: Sequence[int] = ()) -> None:
        """The `lit` rows, and as many of the newest as fit with them."""
        moves, area, rules = self.game.moves, self.area, self.rules
        others = [row for row in range(len(moves) - 1, -1, -1) if row not in lit]
        x, y = area.x + self.number, area.y + 1
        right = x + digit_width(rules) * rules.places + MARGIN
        sheet = theme.CHIPS if self.chip == ICON else theme.THIN_CHIPS
        for row in sorted((list(lit) + others)[: area.height // ROW]):
            guess, answer = moves[row]
            if row in lit:
                screen.box(area.x - 1, y - 1, self._rows_width() + 1, ROW, SLATE)
            if self.number:
                screen.right(x - _GAP, y - 1, str(row + 1), GOLD if row in lit else DIM)
            draw_guess(screen, x, y, rules, guess, self.summary)
            tiles = chips(answer, rules.places)
            screen.tiles(right, y, sheet, tiles)
            screen.say("row", row + 1 if self.number else 0, guess, tiles, row in lit)
            y += ROW

    def draw_grid(self, screen: Screen) -> None:
        x, y, scale, tints = self.left, self.top, self.scale, bytes(self.cells[0])
        sheet = PEG_MARKS if self.cell == ICON else MARKS
        screen.panel(self.panel)
        if self.cell == ICON:
            draw_digits(screen, x, y, self.rules, self.digits, tints, scale)
        else:
            thin = bytes([theme.THIN + digit for digit in self.digits])
            screen.tiles(x, y, theme.DIGITS, thin, WHITE, scale)
            if any(tints):
                screen.tiles(x, y, sheet, tints, 0, scale)
        screen.say("digits", self.digits, tints, len(self.digits))
        for line, cells in zip(self.lines[1:], self.cells[1:]):
            y += self.pitch
            place, tiles = 0 if line == TWICE else line + 1, bytes(cells)
            name = "" if not self.label else str(place) if place else "+"
            screen.text(x - scale * self.label + 1, y - scale, name, DIM, scale)
            screen.tiles(x, y, sheet, tiles, 0, scale)
            screen.say("cells", name, place, self.digits, tints, tiles)

    def draw_cursor(self, screen: Screen, column: int, line: int) -> None:
        """A frame, so that the mark inside keeps its colour. `line` is an index into `lines`."""
        x = self.left + self.scale * self.cell * column - 1
        y = self.top + self.pitch * line - MARGIN
        width, height = self.scale * (self.cell - 1) + 2, self.scale * (ROW - 1) + MARGIN + 1
        screen.box(x, y, width, 1, GOLD)
        screen.box(x, y + height - 1, width, 1, GOLD)
        screen.box(x, y + 1, 1, height - 2, GOLD)
        screen.box(x + width - 1, y + 1, 1, height - 2, GOLD)
