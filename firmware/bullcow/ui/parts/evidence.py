"""The coach's pictures of codes: a list of them, a table of their answers, or a chart."""

from __future__ import annotations

from bullcow.core.game.rules import spell
from bullcow.ui.paint.layout import GLYPH, ICON, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import (
    CHIPS,
    CROSS_ICON,
    DIM,
    GOLD,
    ICONS,
    PINK,
    SKY,
    SLATE,
    THIN_CHIP_WIDTH,
    THIN_CHIPS,
    WHITE,
)
from bullcow.ui.parts.rows import chips, digit_width, draw_guess
from bullcow.ui.parts.speech import Speech

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.coach.page import Chart, Page
    from bullcow.core.game.rules import Rules
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_WIDEST = 200  # A table or a chart that spread further would be hard to read across.
_BAR = 5  # Its height.


class Evidence(Speech):
    """For pages that may have one of these pictures."""

    def draw_picture(self, screen: Screen, area: Area, face: int) -> None:
        page = self.page
        if page.table:
            _table(screen, area, self.rules, page)
        elif page.charts:
            _charts(screen, area, self.rules, page.charts)
        else:
            super().draw_picture(screen, area, face)
            if page.codes and not page.notes:
                _codes(screen, self.board.beside.inset(1), page.codes, page.fitting)


def _codes(screen: Screen, area: Area, some: Sequence[bytes], fitting: int) -> None:
    """As many as fit, and how many more there are."""
    across = area.width // (GLYPH * (len(some[0]) + 1) - 1)
    words = [spell(code) for code in some[: across * (area.height // ROW)]]
    if len(words) < fitting:
        words[-1] = "..."
    across = min(across, -(-len(words) // (area.height // ROW)) + 1)
    lines = [words[first : first + across] for first in range(0, len(words), across)]
    pitch, y = area.width // across, area.stack(ROW * len(lines))[0] - 1
    screen.panel(area)
    for line in lines:
        for column, word in enumerate(line):
            screen.center(y, word, WHITE, 1, area.x + pitch * column + pitch // 2 + 1)
        y += ROW
    screen.say("codes", [code for code, word in zip(some, words) if word != "..."], fitting)


def _table(screen: Screen, area: Area, rules: Rules, page: Page) -> None:
    """The first lit row stays in view. A long list of codes takes two columns."""
    lines, heads, room = page.table, page.heads, area.height // ROW - 1
    halves = [lines]
    if len(heads) == 2 and len(lines) > room:
        halves = [lines[: (len(lines) + 1) // 2], lines[(len(lines) + 1) // 2 :]]
    elif len(lines) > room:
        end = max(room, page.rows[0] + 1) if page.rows else len(lines)
        halves = [lines[end - room : end]]
    area = area.inset(max(0, area.width - _WIDEST) // 2)
    number = GLYPH * len(str(lines[-1][0])) + PADDING if lines[0][0] else 0
    first = number + max(digit_width(rules) * rules.places + MARGIN, 5 * GLYPH)
    width = min(area.width // len(halves), first + (len(heads) - 1) * (10 * GLYPH + MARGIN))
    pitch = (width - first) // (len(heads) - 1)
    sheet = CHIPS if pitch >= ICON * rules.places + MARGIN else THIN_CHIPS
    x = area.middle - width * len(halves) // 2 + 1
    screen.say("heads", heads)
    for half in halves:
        y = area.y + 1
        for column, head in enumerate(heads):
            screen.text(x + (first + pitch * (column - 1) if column else 0), y - MARGIN, head, DIM)
        for row, code, answers in half:
            y += ROW
            lit = row - 1 in page.rows
            if lit:
                screen.box(x - 1, y - 1, width, ROW)
            if row:
                screen.right(x + number - PADDING + 1, y - 1, str(row), PINK if lit else DIM)
            draw_guess(screen, x + number, y, rules, code, b"")
            for column, answer in enumerate(answers):
                screen.tiles(x + first + pitch * column, y, sheet, chips(answer, rules.places))
            end = x + first + pitch * (len(answers) - 1) + ICON * rules.places
            if lit and end + ICON < x + width:
                screen.sprite(end + 1, y, ICONS, CROSS_ICON, PINK)
            screen.say("answers", row, code, list(answers), lit)
        x += width


def _charts(screen: Screen, area: Area, rules: Rules, each: Sequence[Chart]) -> None:
    """For each guess, its likeliest answers, with bars on one scale for the codes they leave."""
    area = area.inset(max(0, area.width - _WIDEST) // 2)
    width, room = area.width // len(each), area.height // ROW - 1
    longest = max([max(sizes) for _, sizes, _ in each])
    figure = GLYPH * len(str(longest)) + PADDING
    sheet, chip = (THIN_CHIPS, THIN_CHIP_WIDTH) if each[1:] else (CHIPS, ICON)
    start = chip * rules.places + PADDING
    for column, (head, sizes, lit) in enumerate(each):
        x, y = area.x + width * column + MARGIN, area.y + 1
        order = sorted([(-size, answer) for answer, size in enumerate(sizes) if size])
        answers = [answer for _, answer in order[: room - (len(order) > room)]]
        if lit >= 0 and lit not in answers:
            answers[-1] = lit
        screen.text(x, y - MARGIN, head, DIM)
        if not each[1:]:
            screen.right(area.right - MARGIN, y - MARGIN, "Codes left", DIM)
        for answer in answers:
            y += ROW
            length = max(1, sizes[answer] * (width - start - figure - PADDING) // longest)
            if answer == lit:
                screen.box(x - 1, y - 1, width - MARGIN, ROW, SLATE)
            screen.tiles(x, y, sheet, chips(answer, rules.places))
            screen.box(x + start, y + MARGIN, length, _BAR, GOLD if answer == lit else SKY)
            screen.text(x + start + length + MARGIN, y - 1, str(sizes[answer]))
        screen.say("chart", head, [(answer, sizes[answer]) for answer in answers], lit)
        if len(order) > room:
            rest = "%d more bars" % (len(order) - len(answers))
            screen.text(x, y + ROW - 1, rest, DIM)
            screen.say("words", rest)
