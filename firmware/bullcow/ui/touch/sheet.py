"""A game as a sheet with a line for each try, where the wheels stand in the next line."""

from __future__ import annotations

from bullcow.core.game.rules import MAX_TRIES
from bullcow.core.reasoner.noted import noted
from bullcow.ui.paint.layout import ICON, LINE, MARGIN, MASCOT, ROW, WHEEL, Area
from bullcow.ui.paint.theme import (
    BULL_CHIP,
    CALM,
    CHIPS,
    COW_CHIP,
    COW_FACE,
    DIM,
    GREEN,
    HAPPY,
    RED,
    SAD,
    SLATE,
    WHEEL_MARKS,
    WHEEL_OUT,
    WHITE,
)
from bullcow.ui.parts.frame import mascot
from bullcow.ui.parts.rows import (
    ALL,
    LABEL,
    chips,
    digit_width,
    draw_answer,
    draw_guess,
    draw_label,
)
from bullcow.ui.parts.wheels import beside, draw_numeral, tint_on_wheel, wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.game import Game
    from bullcow.session import Session
    from bullcow.ui.entry import Entry
    from bullcow.ui.paint.screen import Screen


_WIDTH = 156
_WIDEST_PITCH = 26
_LARGE = WHEEL + 1  # The least pitch of rows in large numerals.
_THINNEST = 5
_MOST_SPREAD = 32  # Digits. Under its wheel each takes layers of its own, and so heap.
_USUAL_LINES = 7  # Those that show at first, where there is no limit.
_LEGEND = ((BULL_CHIP, "right", "place"), (COW_CHIP, "wrong", "place"))


def sheet(
    screen: Screen,
    session: Session,
    entry: Entry,
    landed: int,
    older: int,
    aside: tuple[Sequence[str], int],
) -> None:
    """The arguments are those of the parts `rows` and `foot`."""
    layout, game = screen.layout, session.game
    area = layout.body.inset((layout.body.width - _WIDTH) // 2)
    if layout.wide:
        area = area.column(max(layout.body.x, area.x - MASCOT), _WIDTH)
        mood = CALM if not game.over() else HAPPY if game.won() else SAD
        mascot(
            screen, area.column(area.right, layout.body.right - area.right), COW_FACE + mood, False
        )
    end, left = len(game.moves) - older, area.x + LABEL
    first = max(0, end - layout.rows)
    wanted = game.tries() if game.tries() < MAX_TRIES else max(_USUAL_LINES, end + 1)
    lines = min(wanted - first, layout.rows + 1)
    played, empty = end - first, max(0, first + lines - end - 1)
    pitch, empty_pitch = _pitches(area.height - WHEEL, played, empty)
    right = left + layout.wheel * game.rules.places
    y, summary = (
        area.y + (area.height - WHEEL - pitch * played - empty_pitch * empty) // 2,
        noted(game),
    )
    for row in range(first, end):
        _draw_row(screen, session, area.band(y, pitch), right, row, summary, landed)
        y += pitch
    if game.over():
        return
    draw_label(screen, session, area.x, y + (WHEEL - ICON) // 2, len(game.moves), False)
    wheels(screen, left, y, entry, summary)
    beside(screen, aside[0], aside[1], Area(right, y, area.right - right, WHEEL))
    y += max(pitch, _LARGE)
    _draw_help(screen, game, Area(right + MARGIN, y, area.right - right, area.bottom - y))
    height = min(WHEEL, empty_pitch - 1 - (empty_pitch > LINE))
    for row in range(end + 1, first + lines):
        if empty_pitch >= ROW:
            screen.text(area.x - 1, y + (height - LINE) // 2, str(row + older + 1), SLATE)
        for x in range(left, right, layout.wheel):
            screen.box(x, y, WHEEL - 1, height)
        y += empty_pitch


def _pitches(room: int, played: int, empty: int) -> tuple[int, int]:
    """Of the rows and of the empty lines, which give way to keep the rows large."""
    even = min(_WIDEST_PITCH, room // max(1, played + empty))
    spare = room - played * _LARGE
    if even >= _LARGE or spare < empty * _THINNEST:
        return even, even
    return _LARGE, spare // empty


def _draw_row(
    screen: Screen, session: Session, area: Area, right: int, row: int, summary: bytes, landed: int
) -> None:
    """In large numerals, if the line is high enough."""
    game, large = session.game, area.height >= _LARGE
    guess, answer = game.moves[row]
    x, y = area.x + LABEL, area.y + (WHEEL - ICON) // 2 * large
    number = draw_label(screen, session, area.x, y, row, True)
    packed = not large and min(len(game.moves), screen.layout.rows) * len(guess) > _MOST_SPREAD
    if packed:
        left = right - MARGIN - digit_width(game.rules) * len(guess)
        draw_guess(screen, left, y, game.rules, guess, summary)
    for place, digit in enumerate(b"" if packed else guess):
        if large:
            screen.box(x, area.y, WHEEL - 1, WHEEL)
            draw_numeral(screen, x, area.y, digit, 0 if game.rules.pegs else WHITE)
            tint = tint_on_wheel(summary, digit, place)
            if tint >= 0:
                screen.sprite(x + 1, area.y, WHEEL_MARKS, tint, RED if tint == WHEEL_OUT else GREEN)
        else:
            inset = (WHEEL - digit_width(game.rules)) // 2
            draw_guess(screen, x + inset, y, game.rules, guess[place : place + 1], summary, place)
        x += screen.layout.wheel
    tiles = chips(answer, len(guess), landed if row == len(game.moves) - 1 else ALL)
    draw_answer(screen, right, y, guess, tiles, number)


def _draw_help(screen: Screen, game: Game, area: Area) -> None:
    """Beside the empty lines, as far as there is room: the rules, and at first what chips mean."""
    rules, y = game.rules, area.bottom - 2 * ROW - 1
    if y >= area.y:
        lines = (
            "%d-%d, %s" % (rules.low, rules.high, "may" if rules.repeats else "no"),
            "repeat" if rules.repeats else "repeats",
        )
        screen.right(area.right - MARGIN, y, lines[0], DIM)
        screen.right(area.right - MARGIN, y + ROW, lines[1], DIM)
        screen.say("words", *lines)
    tops = area.band(area.y, y - area.y).stack(2 * ROW, 2 * ROW)
    for top, (chip, upper, lower) in zip(tops, _LEGEND if not game.moves else ()):
        screen.sprite(area.x - MARGIN, top + ROW // 2, CHIPS, chip)
        screen.text(area.x + LINE, top, upper)
        screen.text(area.x + LINE, top + ROW, lower)
        screen.say("chips", bytes((chip,)), upper + " " + lower)
