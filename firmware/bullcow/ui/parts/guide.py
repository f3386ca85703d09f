"""A guided game: the rows and a mascot, over words about the last answer and the wheels."""

from __future__ import annotations

from bullcow.ui.keys import ACROSS, ALONG, A
from bullcow.ui.paint.layout import LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import COW_FACE, GOLD, RED, TAN, WHITE
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import key_words
from bullcow.ui.parts.rows import rows
from bullcow.ui.parts.wheels import Wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.session import Session
    from bullcow.ui.entry import Entry
    from bullcow.ui.paint.screen import Screen


_KEYS = ((ACROSS, "picks a place"), (ALONG, "turns its digit"), (A, "tries the guess"))
_KEYS_WIDTH = 106
_INKS = (RED, TAN, GOLD)


def guide(
    screen: Screen, session: Session, entry: Entry, landed: int, lines: Sequence[str]
) -> None:
    """`lines` are the opening words, or after a guess its bulls, its cows and the advice."""
    layout, game = screen.layout, session.game
    body = layout.body
    panel = body.band(layout.entry.y - 3 * LINE - MARGIN - 1, 3 * LINE + 1)
    above = body.band(body.y, panel.y - body.y - 1)
    under = not layout.wide and above.height >= 2 * MASCOT + 3 * LINE  # The opening words.
    scale = 2 if under or (layout.wide and above.height >= 2 * MASCOT) else 1
    size = scale * MASCOT
    tops = above.stack(2 * LINE, size) if under else above.stack(2 * LINE) + above.stack(size)
    screen.mascot(above.right - size - MARGIN, tops[1], COW_FACE + game.won(), scale)
    screen.panel(panel)
    rows(screen, session, landed, 0, above)
    for index, line in enumerate(lines):
        if game.moves:
            screen.center(panel.y + index * LINE, line, _INKS[index])
        else:
            screen.text(above.x + MARGIN, tops[0] + index * LINE, line)
    screen.say("words", *lines)
    if layout.touch and not game.moves:
        card(screen, Words("Tap three digits,", "and then try."), area=panel)
    x = panel.middle - _KEYS_WIDTH // 2
    for index, (trigger, words) in enumerate(() if game.moves or layout.touch else _KEYS):
        key_words(screen, x, panel.y + index * LINE, trigger, words, WHITE, PADDING)
    Wheels(entry).draw(screen, layout.entry)
