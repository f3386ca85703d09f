"""Draws a match's rounds and totals."""

from __future__ import annotations

from bullcow.ui.history import avatar
from bullcow.ui.theme import DIM, GOLD, ICONS, NUMERALS, PANEL, SEAT_INKS, SLATE, TROPHY, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.match import Match
    from bullcow.session import Session
    from bullcow.ui.screen import Screen

COLUMNS = 7  # The rounds of a two-sided match that show at once.


def draw_sides(screen: Screen, session: Session, match: Match, first: int) -> None:
    top = (screen.height - 120) // 2
    rounds = match.rounds + match.deciders
    shown = range(first, min(rounds, first + COLUMNS))
    scores = [["-"] * rounds, ["-"] * rounds]
    for leg, result in enumerate(match.results):
        scores[match.roles(leg)[1][0]][leg // 2] = str(result)
    left = 86 - 9 * len(shown)
    screen.text(left, top + 69, "".join(["%3d" % (n + 1) for n in shown]), DIM)
    screen.text(left - 14, top + 69, "<" if first else "R", DIM)
    screen.text(152, top + 69, ">" * (first + COLUMNS < rounds), DIM)
    winners = match.leaders() if match.over() else []
    for seat, total in enumerate(match.totals()):
        x, y = 2 + 79 * seat, top + 81 + 12 * seat
        screen.box(x, top + 15, 77, 51, SLATE if seat in winners else PANEL)
        avatar(screen, session, x + 4, top + 19, seat)
        screen.text(x + 18, top + 18, session.name(seat), SEAT_INKS[seat])
        if seat in winners:
            screen.sprite(x + 63, top + 19, ICONS, TROPHY, GOLD)
        digits = bytes([int(digit) for digit in str(total)])
        screen.tiles(x + 39 - 12 * len(digits), top + 32, NUMERALS, digits, WHITE, 2)
        avatar(screen, session, left - 16, y + 1, seat)
        screen.text(left, y, "".join(["%3s" % scores[seat][n] for n in shown]))


def draw_table(screen: Screen, session: Session, match: Match) -> None:
    """A row for each seat, with a mark under each round that it won."""
    rounds = match.rounds + match.deciders
    step = min(12, 80 // rounds)
    pitch = min(20, (screen.height - 24) // match.seats)
    top = (screen.height - pitch * match.seats + pitch - 12) // 2
    winners = match.leaders() if match.over() else []
    for seat, total in enumerate(match.totals()):
        y = top + pitch * seat
        avatar(screen, session, 2, y + 1, seat)
        screen.text(15, y, session.name(seat), SEAT_INKS[seat])
        screen.box(54, y + 2, step * rounds + 1, 9)
        screen.right(158, y, str(total), GOLD if seat in winners else WHITE)
        if seat in winners:
            screen.sprite(136, y + 1, ICONS, TROPHY, GOLD)
    for leg, seat in enumerate(match.results):
        if seat < match.seats:
            screen.box(55 + step * leg, top + pitch * seat + 3, step - 1, 7, SEAT_INKS[seat])
