"""The scorecard of three to eight: a row for each seat, marked under each round that it won."""

from __future__ import annotations

from bullcow.ui.keys import LEFT, RIGHT
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, ICONS, SEAT_INKS, TROPHY, WHITE
from bullcow.ui.parts.frame import more_across
from bullcow.ui.parts.rows import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen

_NAME = ICON + MARGIN + 6 * GLYPH + MARGIN  # The widths beside the grid: an avatar and a name,
_TOTAL = 2 * GLYPH + MARGIN  # and a total.
_WIDEST_COLUMN, _TALLEST_ROW = 20, 22
_MARK = 7  # Its height.


def capacity(layout: Layout, rounds: int) -> int:
    """How many rounds show at once: as many as have room for their numbers."""
    return (layout.body.width - _NAME - _TOTAL) // (GLYPH * len(str(rounds)) + MARGIN + 1)


def scores(screen: Screen, session: Session, match: Match, shown: range) -> None:
    body = screen.layout.body
    step = min(_WIDEST_COLUMN, (body.width - _NAME - _TOTAL) // len(shown))
    pitch = min(_TALLEST_ROW, (body.height - LINE) // match.seats)
    width, top = step * len(shown), body.stack(LINE + pitch * match.seats)[0]
    grid = body.column(body.middle - (width + _TOTAL - _NAME) // 2, width)
    if shown[0]:
        more_across(screen, grid.x - LINE - MARGIN, top, LEFT)
    if shown[-1] + 1 < match.rounds + match.deciders:
        more_across(screen, grid.right + MARGIN, top, RIGHT)
    for column, leg in enumerate(shown):
        ink = WHITE if leg == len(match.results) else DIM
        screen.center(top, str(leg + 1), ink, 1, grid.x + step * column + step // 2 + 1)
    screen.say("rounds", [leg + 1 for leg in shown])
    winners = match.leaders() if match.over() else []
    for seat, total in enumerate(match.totals()):
        y = top + LINE + pitch * seat + (pitch - LINE) // 2
        x, won = grid.x - _NAME, seat in winners
        if won:
            screen.sprite(x, y + 1, ICONS, TROPHY, GOLD)
        else:
            avatar(screen, session, x, y + 1, seat)
        ink = SEAT_INKS[seat] if match.plays(seat) else DIM
        screen.text(x + ICON + MARGIN, y, session.name(seat), ink)
        screen.say("words", "%s %d" % (session.name(seat), total))
        _draw_marks(screen, match, grid.band(y + MARGIN, _MARK + MARGIN), seat, shown)
        screen.right(grid.right + _TOTAL + 1, y, str(total), GOLD if won else WHITE)


def _draw_marks(screen: Screen, match: Match, area: Area, seat: int, shown: range) -> None:
    """A block for a round won, and a dash for one sat out."""
    step = area.width // len(shown)
    screen.panel(area)
    for column, winner in enumerate(match.results[shown[0] : shown[-1] + 1]):
        x = area.x + step * column
        if winner == seat:
            screen.box(x + 1, area.y + 1, step - MARGIN, _MARK, SEAT_INKS[seat])
            screen.say("round", shown[column] + 1, True)
        elif not match.plays(seat, shown[column]):
            screen.box(x + (step - PADDING) // 2, area.y + area.height // 2, PADDING, 1, DIM)
            screen.say("round", shown[column] + 1, False)
