"""The header and the legend, and the small things that many parts share."""

from __future__ import annotations

from bullcow.ui.keys import ACROSS, ALONG, DOWN, PAD, RIGHT, UP
from bullcow.ui.paint.layout import FINGER, GLYPH, ICON, LINE, MASCOT
from bullcow.ui.paint.theme import ABOVE, ALERT, DIM, ICONS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


_TAPPED = {ALONG: DOWN, ACROSS: RIGHT, PAD: RIGHT}  # The button that a tap on a group's word is.
_LEAST_GAP = 3


def header(screen: Screen, title: str, status: str = "", confirming: bool = False) -> None:
    """`confirming` says that the title asks whether the last choice was meant.

    A notice covers the line, which is quicker to show and to clear than replacing it.
    """
    layout = screen.layout
    half = layout.body.width // GLYPH * GLYPH // 2
    screen.box(0, 0, layout.width, LINE)
    screen.text(layout.middle - half, 0, title)
    screen.right(layout.middle + half, 0, status, DIM)
    screen.say("title", title, status, confirming)
    if screen.notice:
        notice(screen, 0)


def notice(screen: Screen, y: int) -> None:
    screen.line(screen.layout.body, y, screen.notice, ALERT)
    screen.say("notice", screen.notice)


def legend(screen: Screen, actions: Sequence[tuple[Any, ...]]) -> None:
    """Each action that has words, after a picture of its key, as far as they fit.

    Single arrows at its start are the answers to a question, and are brighter.
    """
    layout = screen.layout
    shown = [action for action in actions if action[1]]
    air = 3 if layout.wide else 1  # Between a key and its words.
    widths = [screen.key_width(action[0]) + air + GLYPH * len(action[1]) for action in shown]
    while sum(widths) + _LEAST_GAP * len(widths) > layout.width:
        del shown[-1], widths[-1]
    spare = layout.width - sum(widths)
    gap = min(2 * GLYPH, spare // (len(shown) + 1) + 1)
    x, y = (spare - gap * (len(shown) - 1)) // 2, layout.height - LINE
    screen.box(0, y, layout.width, LINE)
    screen.say("legend")
    for action, width in zip(shown, widths):
        answers = max(action[0], shown[0][0]) <= RIGHT
        key_words(screen, x, y, action[0], action[1], WHITE if answers else DIM, air)
        effect = _TAPPED.get(action[0], action[0])
        screen.target(action[1], x, layout.height - layout.foot, width, layout.foot, effect)
        x += width + gap


def key_words(screen: Screen, x: int, y: int, trigger: int, words: str, ink: int, gap: int) -> None:
    """A picture of a key, and what it does."""
    screen.text(screen.key(x, y, trigger) + gap, y, words, ink)
    screen.say("key", screen.key_names[trigger], words)


def more(screen: Screen, x: int, y: int, arrow: int, ink: int, steps: int = 1) -> None:
    """There is more ABOVE or BELOW. A tap goes that way, by as many `steps`."""
    up = arrow == ABOVE
    screen.sprite(x, y, ICONS, arrow, ink)
    screen.say("more", UP if up else DOWN)
    _arrow_target(screen, "^" if up else "v", x, y, ALONG, -steps if up else steps)


def mascot(screen: Screen, area: Area, face: int, doubled: bool) -> None:
    """In the middle of `area`."""
    size = MASCOT << doubled
    screen.mascot(area.middle - size // 2, area.stack(size)[0], face, 1 + doubled)


def more_across(screen: Screen, x: int, y: int, arrow: int) -> None:
    """There is more to the LEFT or RIGHT."""
    screen.key(x, y, arrow)
    screen.say("more", arrow)
    _arrow_target(screen, screen.key_names[arrow], x, y, arrow)


def _arrow_target(screen: Screen, label: str, x: int, y: int, *effect: int) -> None:
    """It is a finger's size, though the arrow is small."""
    x = max(0, min(x + (ICON - FINGER) // 2, screen.layout.width - FINGER))
    screen.target(label, x, y + (ICON - FINGER) // 2, FINGER, FINGER, *effect)
