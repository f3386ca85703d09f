"""The rows beside the notes grid, which has a column for each digit and a line for each place."""

from __future__ import annotations

from bullcow.core.reasoner.marks import KINDS, LACKS, SLOTS
from bullcow.core.reasoner.noted import ANYWHERE, SUMMARY_BYTES, TWICE, says
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import (
    DIGITS,
    DIM,
    GOLD,
    MARKS,
    PEG_MARKS,
    PEGS,
    SPACED_DIGITS,
    THIN_CHIP_WIDTH,
    TINY,
    WHITE,
)
from bullcow.ui.parts.rows import chips, digit_width, tints_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

    Where: TypeAlias = tuple[int, int, int, int]  # Of tiles: x, y, their pitch and their scale.

_NARROW = 8  # The width of a digit, and of a cell unless there is room for an ICON.
_LEAST_PITCH, _MOST_PITCH = 9, 12  # Of the grid's lines.
_LEAST_TAPPED = 14  # Both sides of a cell, on a touch screen.
_LEAST_ROWS = 4  # That are worth showing over the grid.
_BLANK = bytes(SUMMARY_BYTES)
_IN_CODE = 3 << ANYWHERE
_COVERS = {theme.NOT_HERE: theme.DIMMED, theme.OUT: theme.SLASHED}
_ON_BLOCK = {  # The tints that change over a digit that is picked out.
    theme.NOT_HERE: 0,
    theme.SUPPOSED + theme.NOT_HERE: 0,
    theme.SUPPOSED + theme.OUT: theme.DARK_SUPPOSED_OUT,
}
_NO_DIGIT = {DIGITS: 20, SPACED_DIGITS: 10, PEGS: 0}  # Each sheet's blank.
_CUT_OUT = {
    theme.CELL: theme.CUT_CELL,
    theme.FAINT_CROSS: theme.CUT_CROSS,
    theme.CROSS: theme.CUT_CROSS,
    theme.FAINT_DISC: theme.CUT_DISC,
    theme.DISC: theme.CUT_DISC,
    theme.SUPPOSED_CROSS: theme.CUT_SUPPOSED_CROSS,
    theme.RING: theme.CUT_RING,
}


class Board:
    """`foot` is kept free under the grid, in a panel of at least `width`. A `tapped` grid has
    cells for a finger, and on a narrow screen stands under the rows."""

    def __init__(
        self, game: Game, area: Area, foot: int = 0, width: int = 0, tapped: bool = False
    ) -> None:
        rules = self._rules = game.rules
        self._moves, self._least_width = game.moves, width
        self.digits = bytes(range(rules.low, rules.high + 1))
        self.lines = [ANYWHERE] + list(range(rules.places))
        self.cell = 0  # The width of one.
        least = _LEAST_TAPPED if tapped else _LEAST_PITCH
        if rules.repeats and (len(self.lines) + 1) * least <= area.height - foot:
            self.lines.append(TWICE)
        self._fit(area.width, _LEAST_TAPPED if tapped else digit_width(rules))
        self._rows = area
        self._scale, lines, height = 1, len(self.lines), area.height - foot
        spare = area.width - self._rows_width() - self._grid_width()
        if tapped and (spare < 0 or height - lines * 2 * ICON >= _LEAST_ROWS * ROW):
            self._fit(2 * area.width, min(2 * ICON, (area.width - ICON) // len(self.digits)))
            rows = max(_LEAST_ROWS, len(game.moves))
            self.pitch = max(least, min(2 * ICON, (height - MARGIN - rows * ROW) // lines))
            top = area.bottom - foot - self.pitch * lines - MARGIN
            self.panel = area.band(top, area.bottom - top)
            self._rows = area.band(area.y, top - area.y)
        else:
            if tapped:
                self.cell = min(2 * ICON, self.cell + spare // len(self.digits))
            elif spare > self._grid_width() and 2 * ROW * lines <= height:
                self.cell, self._label = 2 * self.cell, ICON
            most = 2 * ROW if self.cell > ICON else _MOST_PITCH
            self.pitch = max(least, min(most, (height - 1) // lines))
            width = self._grid_width()
            width += min(2 * PADDING, max(0, area.width - self._rows_width() - width - MARGIN))
            self.panel = area.column(area.right - width, width)
        if self.cell >= 2 * digit_width(rules) and self.pitch >= 2 * ICON:
            self._scale = 2
        self._wide = rules.pegs or self.cell == ICON * self._scale  # Its tiles are.
        self.beside = area.column(self._rows_width(), area.right - self._rows_width())
        self.left = self.panel.middle + (self._label - self.cell * len(self.digits)) // 2
        self.top = self.panel.y + (self.pitch * lines < height)
        self.bottom = self.top + self.pitch * lines
        self.show(b"")

    def _fit(self, width: int, cell: int) -> None:
        """Where room is short it gives up, in turn: the large chips, the gaps, and for the sake of
        a finger the rows' numbers."""
        self._number = GLYPH * len(str(len(self._moves))) + PADDING
        self._chip, self._gap, self._label, self.cell = ICON, MARGIN, ICON, cell
        if width - self._rows_width() < self._grid_width() + PADDING:
            self._chip = THIN_CHIP_WIDTH
        if width - self._rows_width() < self._grid_width():
            self._number, self._gap, self._label = _NARROW, 1, GLYPH
        spare = width - self._rows_width() - self._grid_width()
        if spare < 0:
            self._number = 0
        elif width - self._rows_width() >= self._label + ICON * len(self.digits) + PADDING:
            self.cell = max(cell, ICON)

    def _rows_width(self) -> int:
        digits = (digit_width(self._rules) + self._chip) * self._rules.places
        return self._number + self._gap + digits

    def _grid_width(self) -> int:
        return max(self._least_width, self._label + self.cell * len(self.digits))

    def show(
        self,
        notes: bytes,
        own: bytes = b"",
        supposed: bytes = b"",
        spots: Sequence[tuple[int, Sequence[int]]] = (),
    ) -> None:
        """Take up summaries: of the `notes`, of the marks among them to draw bold, and of what is
        only `supposed`. Each of `spots` is an ink, and the marks to pick out in it."""
        self._notes, self._supposed = notes or _BLANK, supposed
        self._spots: list[tuple[int, bytearray]] = []  # For each digit, a bit for each line.
        for ink, marks in spots:
            lines = bytearray(10)
            for mark in marks:  # As `marks.parts` would, which is not worth its heap here.
                (digit, kind), slot = divmod(mark // SLOTS, KINDS), mark % SLOTS
                lines[digit] |= 1 << (slot if kind < LACKS else min(TWICE, ANYWHERE + slot))
            self._spots += [(ink, lines)] * bool(marks)
        self._cells = [bytes(self._tints(self.digits, -1))]
        for line in self.lines[1:]:
            tiles = bytearray()
            for digit in self.digits:
                value = says(notes, digit, line)
                if value:
                    bold = says(own, digit, line) == value
                    tiles.append(theme.FAINT_CROSS + 2 * (value - 1) + bold)
                else:
                    value = says(supposed, digit, line)
                    tiles.append(theme.SUPPOSED_CROSS + value - 1 if value else theme.CELL)
            self._cells.append(bytes(tiles))

    def _tints(self, digits: bytes, first: int) -> bytearray:
        tints = tints_of(self._notes, digits, first)
        if self._supposed:
            both = bytes([one | other for one, other in zip(self._notes, self._supposed)])
            for place, tint in enumerate(tints_of(both, digits, first)):
                if tint != tints[place] and tints[place] != theme.OUT:
                    tints[place] = theme.SUPPOSED + tint
        return tints

    def _inks(self, digits: bytes, line: int = -1) -> bytearray:
        """The ink that picks out each of `digits` on a line of the grid, or else in a row."""
        inks = bytearray(len(digits))
        for ink, lines in self._spots:
            for place, digit in enumerate(digits):
                if lines[digit] & (1 << line if line >= 0 else 1 << place | _IN_CODE):
                    inks[place] = ink
        return inks

    def draw_rows(self, screen: Screen, lit: Sequence[int] = (), ink: int = GOLD) -> None:
        """The `lit` rows, numbered in this ink, and as many of the newest as fit with them."""
        moves, area, rules = self._moves, self._rows, self._rules
        others = [row for row in range(len(moves) - 1, -1, -1) if row not in lit]
        x, y, width = area.x + self._number, area.y + 1, digit_width(rules)
        for row in sorted((list(lit) + others)[: area.height // ROW]):
            guess, answer = moves[row]
            if row in lit:
                screen.box(area.x, y - 1, self._rows_width(), ROW, theme.SLATE)
            self._draw_number(screen, y, row + 1, ink if row in lit else DIM)
            inks = self._inks(guess) if row in lit else bytearray(len(guess))
            # A supposition would clutter the rows that are not spoken of.
            tints = (
                tints_of(self._notes, guess, 0) if lit and row not in lit else self._tints(guess, 0)
            )
            for place, tint in enumerate(b"" if rules.pegs else tints):
                if tint in _COVERS and not inks[place]:  # A dim copy covers the digit.
                    tints[place] = _COVERS[tint] + guess[place]
            _digits(screen, (x, y, width, 1), PEGS if rules.pegs else DIGITS, 0, guess, inks, tints)
            tiles = chips(answer, rules.places)
            sheet = theme.CHIPS if self._chip == ICON else theme.THIN_CHIPS
            screen.tiles(x + width * rules.places + self._gap, y, sheet, tiles)
            screen.say("row", row + 1 if self._number else 0, guess, tiles, row in lit)
            screen.say("spots", guess, -1, bytes(inks))
            y += ROW

    def _draw_number(self, screen: Screen, y: int, number: int, ink: int) -> None:
        x = self._rows.x
        if self._number == _NARROW:  # So close to the guess, it would pass for one of its digits.
            screen.tiles(x, y, TINY, bytes(map(int, str(number))), ink)
        elif self._number:
            screen.right(x + self._number - self._gap - 1, y - 1, str(number), ink)

    def draw_grid(self, screen: Screen) -> None:
        digits, scale, tints = self.digits, self._scale, self._cells[0]
        sheet, width = (PEG_MARKS, ICON) if self._wide else (MARKS, _NARROW)
        x, label = self.left + (self.cell - scale * width + 1) // 2, self.left - self._label // 2
        y = self.top + max(0, self.pitch - scale * ICON) // 2
        drop = (scale - 1) * ICON // 2  # A label keeps its size.
        screen.panel(self.panel)
        screen.tiles(label - GLYPH + 1, y + drop, TINY, theme.TINY_IN, DIM)
        face = PEGS if self._rules.pegs else SPACED_DIGITS if self._wide else DIGITS
        inks = self._inks(digits, ANYWHERE)
        _digits(
            screen,
            (x, y, self.cell, scale),
            face,
            theme.THIN * (face == DIGITS),
            digits,
            inks,
            tints,
        )
        screen.say("digits", digits, tints, len(digits))
        screen.say("spots", digits, ANYWHERE, bytes(inks))
        for line, cells in zip(self.lines[1:], self._cells[1:]):
            y += self.pitch
            place, inks = 0 if line == TWICE else line + 1, self._inks(digits, line)
            name, where = str(place) if place else "+", (x, y, self.cell, scale)
            screen.text(label - GLYPH // 2, y + drop - 1, name, GOLD if any(inks) else DIM)
            _strip(
                screen, where, sheet, bytes([0 if ink else tile for tile, ink in zip(cells, inks)])
            )
            _spots(screen, where, sheet, [_CUT_OUT[tile] for tile in cells], inks)
            screen.say("cells", name, place, digits, tints, cells)
            screen.say("spots", digits, line, bytes(inks))


def _strip(screen: Screen, where: Where, sheet: int, tiles: bytes, ink: int = 0) -> None:
    """Tiles, as one layer unless a finger needs them further apart."""
    x, y, pitch, scale = where
    if pitch == scale * (_NARROW if sheet in (DIGITS, MARKS, theme.SPOTS) else ICON):
        screen.tiles(x, y, sheet, tiles, ink, scale)
    else:
        for column, tile in enumerate(tiles):
            if tile or sheet == SPACED_DIGITS:
                screen.sprite(x + pitch * column, y, sheet, tile, ink, scale)


def _spots(screen: Screen, where: Where, sheet: int, tiles: Sequence[int], inks: bytearray) -> None:
    """Blocks with `tiles` cut out of them, in a layer for each ink. `sheet` is of their width."""
    x, y, pitch, scale = where
    for first, ink in enumerate(inks):
        if ink and ink not in list(inks[:first]):
            blocks = bytes([tile * (its == ink) for tile, its in zip(tiles, inks)])[first:]
            spots = theme.SPOTS if sheet == MARKS else theme.WIDE_SPOTS
            _strip(screen, (x + pitch * first, y, pitch, scale), spots, blocks.rstrip(b"\0"), ink)


def _digits(
    screen: Screen,
    where: Where,
    sheet: int,
    zero: int,
    digits: bytes,
    inks: bytearray,
    tints: bytes | bytearray,
) -> None:
    """`zero` is the sheet's tile for 0. The tints lie over the digits, picked out or not."""
    blank, marks = _NO_DIGIT[sheet], MARKS if sheet == DIGITS else PEG_MARKS
    tiles = bytes([blank if ink else zero + digit for digit, ink in zip(digits, inks)])
    _strip(screen, where, sheet, tiles, 0 if sheet == PEGS else WHITE)
    if any(inks):
        _spots(screen, where, marks, [theme.CUT_DIGIT + digit for digit in digits], inks)
        tints = bytes(
            [_ON_BLOCK.get(tint, tint) if ink else tint for tint, ink in zip(tints, inks)]
        )
    if any(tints):
        _strip(screen, where, marks, bytes(tints))
