"""The buttons along the bottom of a touch screen, in the legend's place."""

from __future__ import annotations

from bullcow.ui.keys import ACROSS, ALONG, DOWN, LEFT, PICK, RIGHT, START, UP, A, B
from bullcow.ui.paint.layout import FINGER, GLYPH, LINE, PADDING, Area
from bullcow.ui.paint.theme import GOLD, NIGHT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen


_MOST_WORDS = 4  # In a row.
_GROUPS = {ACROSS: (LEFT, RIGHT), ALONG: (UP, DOWN)}


def bar_rows(layout: Layout, actions: Sequence[tuple[Any, ...]]) -> list[list[tuple[int, str]]]:
    """A button for each action that has words: B's at the left, and A's under the right thumb.
    A pair of arrows gets two, unless there is a part to tap instead. Where words would crowd
    one row, those between get another."""
    picks = any(action[0] == PICK for action in actions)
    first: list[tuple[int, str]] = []
    between: list[tuple[int, str]] = []
    last: list[tuple[int, str]] = []
    for action in actions:
        trigger, words = action[:2]
        if words and trigger <= START:
            (first if trigger == B else last if trigger == A else between).append((trigger, words))
        elif words and trigger in _GROUPS and not picks:
            between += [(arrow, "") for arrow in _GROUPS[trigger]]
    buttons = first + between + last
    if not layout.wide and len([words for _, words in buttons if words]) > _MOST_WORDS:
        return [between, first + last]
    return [buttons]


def bar(screen: Screen, rows: list[list[tuple[int, str]]]) -> None:
    screen.say("legend")
    for index, buttons in enumerate(rows):
        _draw_row(screen, screen.layout.height - FINGER * (len(rows) - index), buttons)


def _draw_row(screen: Screen, y: int, buttons: list[tuple[int, str]]) -> None:
    widths = [max(FINGER, GLYPH * len(words) + PADDING) for _, words in buttons]
    spare, x = screen.layout.width - sum(widths), 0
    for index, (trigger, words) in enumerate(buttons):
        width = widths[index] + (spare + index) // len(buttons)  # The shares add up to `spare`.
        button(screen, Area(x, y, width, FINGER), trigger, words, trigger == A)
        screen.say("key", "" if words else screen.key_names[trigger], words)
        x += width


def button(screen: Screen, area: Area, trigger: int, words: str, lit: bool = False) -> None:
    """Without `words` it shows its key."""
    y = area.y + (area.height - LINE) // 2
    screen.box(area.x + 1, area.y + 1, area.width - 2, area.height - 1, GOLD if lit else SLATE)
    if words:
        screen.center(y + 1, words, NIGHT if lit else WHITE, 1, area.middle + 1)
    else:
        screen.key(area.middle - screen.key_width(trigger) // 2 + 1, y + 1, trigger)
    label = words or screen.key_names[trigger]
    screen.target(label, area.x, area.y, area.width, area.height, trigger)
