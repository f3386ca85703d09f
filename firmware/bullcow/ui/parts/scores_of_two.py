"""The scorecard of two sides: the totals, over as many strips of rounds as there is room for."""

from __future__ import annotations

from bullcow.ui.keys import LEFT, RIGHT
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, NUMERAL, NUMERAL_HEIGHT, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, ICONS, NUMERALS, SEAT_INKS, TROPHY, WHITE
from bullcow.ui.parts.frame import more_across
from bullcow.ui.parts.rows import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen

_TOTAL_HEIGHT = LINE + 2 * NUMERAL_HEIGHT + ICON
_STRIP = 3 * LINE + MARGIN  # The rounds' numbers, and a line for each side.
_COLUMN = 3 * GLYPH
_EDGE = LINE  # On each side of a strip, for an avatar or an arrow.


def _columns(layout: Layout) -> int:
    return (layout.body.width - 2 * _EDGE) // _COLUMN


def capacity(layout: Layout, rounds: int) -> int:
    """How many rounds show at once."""
    return _columns(layout) * ((layout.body.height - _TOTAL_HEIGHT) // _STRIP)


def scores(screen: Screen, session: Session, match: Match, shown: range) -> None:
    body, columns = screen.layout.body, _columns(screen.layout)
    starts = range(shown[0], shown[-1] + 1, columns)
    top, y = body.stack(_TOTAL_HEIGHT, _STRIP * len(starts))
    totals, width = body.band(top, _TOTAL_HEIGHT), (body.width - MARGIN) // 2
    for seat, x in enumerate((body.x, body.right - width)):
        _draw_total(screen, session, match, totals.column(x, width), seat)
    width = _COLUMN * min(columns, len(shown))
    x = body.middle - width // 2
    if shown[0]:
        more_across(screen, x - _EDGE, y, LEFT)
    if shown[-1] + 1 < match.rounds + match.deciders:
        more_across(screen, x + width + MARGIN, y, RIGHT)
    for start in starts:
        _draw_strip(screen, session, match, x, y, range(start, min(start + columns, shown[-1] + 1)))
        y += _STRIP


def _draw_total(screen: Screen, session: Session, match: Match, area: Area, seat: int) -> None:
    won = match.over() and seat in match.leaders()
    x, y = area.x + PADDING, area.y + MARGIN
    screen.panel(area)
    avatar(screen, session, x, y + 1, seat)
    screen.text(x + ICON + PADDING, y, session.name(seat), SEAT_INKS[seat])
    if won:
        screen.sprite(area.right - ICON - PADDING, y + 1, ICONS, TROPHY, GOLD)
    digits = bytes([int(digit) for digit in str(match.totals()[seat])])
    x = area.middle - NUMERAL * len(digits)
    screen.tiles(x, y + LINE + PADDING, NUMERALS, digits, GOLD if won else WHITE, 2)
    screen.say("words", session.name(seat), str(match.totals()[seat]))


def _draw_strip(
    screen: Screen, session: Session, match: Match, x: int, y: int, rounds: range
) -> None:
    screen.text(x, y, "".join(["%3d" % (index + 1) for index in rounds]), DIM)
    screen.say("rounds", [index + 1 for index in rounds])
    for seat in range(2):
        y += LINE
        legs = [2 * index + (match.side(2 * index) != seat) for index in rounds]
        results = [match.results[leg] if leg < len(match.results) else "-" for leg in legs]
        avatar(screen, session, x - _EDGE + 1, y + 1, seat)
        screen.text(x, y, "".join(["%3s" % score for score in results]))
        screen.say("scores", session.name(seat), results)
