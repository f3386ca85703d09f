"""A bar for the skill of each game, with the latest games set against those before them."""

from __future__ import annotations

from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, PADDING
from bullcow.ui.paint.theme import DIM, PANEL, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.card import Piece

_FULL = 100
_SCALE = 3 * GLYPH + MARGIN  # The room for "100".
_WIDEST_PITCH, _TALLEST = 13, 100


def trend(screen: Screen, skills: bytes, latest: int, caption: Piece) -> None:
    """`skills` are oldest first. The `latest` of them have an ink of their own."""
    body = screen.layout.body
    under = caption.height(screen.layout)
    height = min(_TALLEST, body.height - under - LINE - PADDING)
    top, foot = body.stack(height + LINE, under)
    split = max(0, len(skills) - latest)
    _draw_bars(screen, body.band(top, height), skills, split)
    notes = ["Last %d: %d" % (len(skills) - split, _mean(skills[split:]))]
    screen.right(body.right, top + height, notes[0], SKY)
    if split:
        notes.insert(0, "Before: %d" % _mean(skills[:split]))
        screen.text(body.x + _SCALE, top + height, notes[0], DIM)
    screen.say("trend", skills, notes)
    caption.draw(screen, body.band(foot, under))


def _mean(skills: bytes) -> int:
    return sum(skills) // len(skills)


def _draw_bars(screen: Screen, area: Area, skills: bytes, split: int) -> None:
    left = area.x + _SCALE
    screen.right(left - MARGIN, area.y - 1, str(_FULL), DIM)
    screen.right(left - MARGIN, area.bottom - LINE + 1, "0", DIM)
    screen.box(left, area.y, area.right - left, area.height, PANEL)
    pitch = min(_WIDEST_PITCH, (area.right - left) // len(skills))
    x = area.right - pitch * len(skills)
    for index, skill in enumerate(skills):
        height = 1 + skill * (area.height - 1) // _FULL
        screen.box(x, area.bottom - height, pitch - 1, height, DIM if index < split else SKY)
        x += pitch
