"""The header and the legend, and the small things that many parts share."""

from __future__ import annotations

from bullcow.ui.keys import DOWN, UP
from bullcow.ui.paint.layout import GLYPH, LINE, MASCOT
from bullcow.ui.paint.theme import ABOVE, ALERT, DIM, ICONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


def header(screen: Screen, title: str, status: str = "") -> None:
    """A notice covers both, which is quicker to show and to clear than replacing them."""
    layout = screen.layout
    half = layout.body.width // GLYPH * GLYPH // 2
    screen.box(0, 0, layout.width, LINE)
    screen.text(layout.middle - half, 0, title)
    screen.right(layout.middle + half, 0, status, DIM)
    screen.say("title", title, status)
    if screen.notice:
        notice(screen, 0)


def notice(screen: Screen, y: int) -> None:
    screen.line(screen.layout.body, y, screen.notice, ALERT)
    screen.say("notice", screen.notice)


def legend(screen: Screen, actions: Sequence[tuple[Any, ...]]) -> None:
    """Each action that has words, after a picture of its key."""
    layout = screen.layout
    shown = [action for action in actions if action[1]]
    widths = [screen.key_width(action[0]) + 1 + GLYPH * len(action[1]) for action in shown]
    spare = layout.width - sum(widths)
    gap = min(2 * GLYPH, spare // (len(shown) + 1) + 1)
    x, y = (spare - gap * (len(shown) - 1)) // 2, layout.height - LINE
    screen.box(0, y, layout.width, LINE)
    screen.say("legend")
    for action, width in zip(shown, widths):
        key_words(screen, x, y, action[0], action[1], DIM, 1)
        screen.target(action[1], x, y, width, LINE, action[0])
        x += width + gap


def key_words(screen: Screen, x: int, y: int, trigger: int, words: str, ink: int, gap: int) -> None:
    """A picture of a key, and what it does."""
    screen.text(screen.key(x, y, trigger) + gap, y, words, ink)
    screen.say("key", screen.key_names[trigger], words)


def more(screen: Screen, x: int, y: int, arrow: int, ink: int) -> None:
    """There is more ABOVE or BELOW."""
    screen.sprite(x, y, ICONS, arrow, ink)
    screen.say("more", UP if arrow == ABOVE else DOWN)


def mascot(screen: Screen, area: Area, face: int, doubled: bool) -> None:
    """In the middle of `area`."""
    size = MASCOT << doubled
    screen.mascot(area.middle - size // 2, area.stack(size)[0], face, 1 + doubled)


def more_across(screen: Screen, x: int, y: int, arrow: int) -> None:
    """There is more to the LEFT or RIGHT."""
    screen.key(x, y, arrow)
    screen.say("more", arrow)
