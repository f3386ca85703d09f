"""Something to read while the mascots think."""

from __future__ import annotations

from bullcow.ui.paint.layout import LINE, MASCOT, PADDING
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, DIM
from bullcow.ui.parts.card import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.screen import Screen


_APART = 6 * LINE  # The mascots.


def tip(screen: Screen, lines: tuple[str, str], bull: int, cow: int) -> None:
    """`bull` and `cow` are their moods."""
    body = screen.layout.body
    faces, words = body.stack(MASCOT, 2 * LINE + PADDING)
    screen.mascot(body.middle - _APART // 2 - MASCOT, faces, BULL_FACE + bull)
    screen.mascot(body.middle + _APART // 2, faces, COW_FACE + cow)
    Words("Thinking...", ink=DIM).draw(screen, body.band(faces + LINE, LINE))
    screen.panel(body.band(words, 2 * LINE + PADDING))
    for index, line in enumerate(lines):
        screen.line(body, words + PADDING // 2 + index * LINE, line)
    screen.say("words", *lines)
