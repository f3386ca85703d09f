"""Figures, tables and the chart of wins, for the records."""

from __future__ import annotations

from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import BELOW, DIM, GOLD, SKY, WHITE
from bullcow.ui.parts.frame import more

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

    Row: TypeAlias = tuple[Any, ...]  # A label, then its counts.

_FIGURE = 13 * GLYPH  # The width of the longest label and count.
_CHART = 140  # The least width of the chart of wins.
_COLUMN = 6 * GLYPH
_TABLE_WIDTH = 200
_PITCH, _WIDEST_PITCH = 15, 20


def draw_figures(screen: Screen, area: Area, figures: list[Row]) -> Area:
    """In two columns over the rest of `area`, or in one beside it. Returns that rest."""
    beside = area.width >= _FIGURE + LINE + _CHART
    screen.say("figures", figures, 1 if beside else 2)
    if beside:
        pitch = min(_WIDEST_PITCH, area.height // len(figures))
        _draw_column(screen, area.x, area.stack(pitch * len(figures))[0], pitch, figures)
        return area.column(area.x + _FIGURE + LINE, area.width - _FIGURE - LINE)
    for column in range(2):
        picked = [figures[index] for index in range(column, len(figures), 2)]
        _draw_column(screen, area.x + column * area.width // 2, area.y, ROW, picked)
    used = (len(figures) + 1) // 2 * ROW + MARGIN
    return area.band(area.y + used, area.height - used)


def _draw_column(screen: Screen, x: int, y: int, pitch: int, figures: list[Row]) -> None:
    counts = x + GLYPH * max(len(label) for label, _ in figures) + GLYPH
    for label, count in figures:
        screen.text(x, y, label, DIM)
        screen.text(counts, y, str(count))
        y += pitch


def draw_wins(screen: Screen, area: Area, bins: list[int], excess: int, perfect: int) -> None:
    """A bar for the wins in each number of guesses; the last bin holds the rest, and `excess`
    their further guesses. `perfect` is the best average, in hundredths, or 0."""
    floor = area.bottom - 2 * LINE + 1
    pitch = area.width // len(bins)
    total, notes = excess, []
    for index, wins in enumerate(bins):
        x = area.x + index * pitch + pitch // 2
        total += wins * (index + 1)
        screen.center(floor + 1, "%d%s" % (index + 1, "+" * (index == len(bins) - 1)), DIM, 1, x)
        height = 1 + wins * (floor - area.y - PADDING) // max(bins + [1])
        screen.box(x - pitch // 3, floor - height, 2 * pitch // 3, height, SKY if wins else DIM)
    if sum(bins):
        average = (200 * total // sum(bins) + 1) // 2
        notes.append("You %d.%02d" % divmod(average, 100))
        screen.text(area.x, floor + ROW, notes[-1], SKY)
    if perfect:
        top = area.y + 1  # The line stands over every bar, so that it shows in grey too.
        screen.box(area.x + pitch * (perfect - 50) // 100, top, 1, floor + MARGIN - top, GOLD)
        notes.append("Perfect %d.%02d" % divmod(perfect, 100))
        screen.right(area.right, floor + ROW, notes[-1], GOLD)
    screen.say("wins", bins, notes)


def rows_shown(area: Area) -> int:
    return (area.height - LINE) // _PITCH


def draw_table(
    screen: Screen, area: Area, heads: tuple[str, ...], rows: list[Row], first: int
) -> None:
    area = area.inset(max(0, area.width - _TABLE_WIDTH) // 2)
    shown = rows[first : first + rows_shown(area)]
    pitch = min(_WIDEST_PITCH, (area.height - LINE) // len(shown))
    y = area.y if len(shown) < len(rows) else area.stack(LINE + pitch * len(shown))[0]
    screen.say("table", heads, shown)
    if first + len(shown) < len(rows):
        more(screen, area.x + MARGIN, y + LINE - ICON, BELOW, GOLD)
    _draw_cells(screen, area, y, heads, DIM)
    y += LINE
    for row in shown:
        screen.box(area.x, y, area.width, pitch - 1)
        line = y + (pitch - LINE) // 2
        screen.text(area.x + MARGIN + 1, line, row[0], GOLD)
        _draw_cells(screen, area, line, row[1:], WHITE)
        y += pitch


def _draw_cells(screen: Screen, area: Area, y: int, cells: tuple[Any, ...], ink: int) -> None:
    for index, cell in enumerate(cells):
        screen.right(area.right - MARGIN - (len(cells) - 1 - index) * _COLUMN, y, str(cell), ink)
