"""A list for fingers: each item is a slab, with its description on it where there is room."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import FINGER, GLYPH, ICON, LINE, MASCOT, PADDING
from bullcow.ui.paint.theme import (
    ABOVE,
    BELOW,
    COW_FACE,
    DIM,
    GOLD,
    ICONS,
    PANEL,
    SEAT_INKS,
    SLATE,
    TAN,
    WHITE,
)
from bullcow.ui.parts.frame import mascot, more
from bullcow.ui.parts.listing import SEAT_AT, Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.listing import Item


_WIDTH = 160  # The least, which a description fills.
_FACE_ROOM = 3 * MASCOT
_TWO_LINES = 2 * LINE + 3
_WIDEST_PITCH = _TWO_LINES + 5


class Slabs(Listing):
    def __init__(self, layout: Layout, face: int, most_rows: int) -> None:
        super().__init__(layout, face, most_rows)
        self._area = layout.body

    def _fits(self, items: list[Item]) -> bool:
        return max(len(items), self._most_rows) * FINGER <= self._area.height

    def _pitch(self, items: list[Item]) -> int:
        pitch = self._area.height // max(len(items), self._most_rows)
        return min(_WIDEST_PITCH, pitch) if self._fits(items) else FINGER

    def _room(self, items: list[Item]) -> int:
        """A list that scrolls gives its last line to the arrows."""
        return self._area.height // self._pitch(items) - (not self._fits(items))

    def draw(self, screen: Screen, items: list[Item], cursor: int) -> None:
        pitch, shown = self._pitch(items), self._shown(items, cursor)
        height = pitch * min(len(shown), max(len(items), self._most_rows))
        area = self._beside_face(screen, items[cursor].face, height)
        y = area.stack(height)[0] if self._fits(items) else area.y
        for index in range(shown.start, min(shown.stop, len(items))):
            self._draw_slab(screen, area.band(y, pitch), items, index, index == cursor)
            y += pitch
        if not self._fits(items):
            up, down = self._leaps(items, cursor)
            y = area.bottom - (FINGER + ICON) // 2
            if up:
                more(screen, area.middle - 2 * FINGER, y, ABOVE, GOLD, up)
            if down:
                more(screen, area.middle + 2 * FINGER - ICON, y, BELOW, GOLD, down)

    def _beside_face(self, screen: Screen, face: int, height: int) -> Area:
        """Draws the mascot if there is room, and returns the area that is left for the rows."""
        body = self._area
        face = face if face >= 0 else self._face if self._face >= 0 else COW_FACE
        spare = screen.layout.width - _WIDTH
        if spare >= MASCOT + PADDING:
            spare = min(spare, _FACE_ROOM)
            width = screen.layout.width - spare
            mascot(screen, body.column(width, spare), face, spare >= 2 * MASCOT + PADDING)
            return body.column(0, width)
        area, spare = body.column(0, screen.layout.width), body.height - height
        if spare < MASCOT + PADDING:
            return area
        mascot(screen, area.band(area.y, spare), face, spare >= 2 * MASCOT + PADDING)
        return area.band(area.y + spare, height)

    def _draw_slab(
        self, screen: Screen, area: Area, items: list[Item], index: int, chosen: bool
    ) -> None:
        """A description that the slab above gives too is left out."""
        item, longest = items[index], max([len(other.about) for other in items])
        roomy = area.height >= _TWO_LINES
        lines = 2 if roomy and not (index and item.about == items[index - 1].about) else 1
        indent = min(GLYPH, (area.width - GLYPH * longest) // 2) if roomy else GLYPH
        y, right = area.y + (area.height - 1 - lines * LINE) // 2, area.right - indent
        screen.box(area.x + 1, area.y, area.width - 2, area.height - 1, SLATE if chosen else PANEL)
        screen.text(area.x + indent, y, item.label, GOLD if chosen else WHITE)
        screen.say("item", item.label, chosen, item.value, bool(item.adjust))
        screen.target(item.label, area.x, area.y, area.width, area.height, PICK, index)
        if lines == 2:
            screen.text(area.x + indent, y + LINE, item.about, DIM)
            screen.say("words", item.about)
        if item.adjust:
            right = area.right - FINGER
            for step, x in (-1, right - GLYPH * len(item.value) - FINGER), (1, right):
                arrow = ">" if step > 0 else "<"
                screen.center(y, arrow, GOLD, 1, x + FINGER // 2 + 1)
                screen.target(arrow, x, area.y, FINGER, area.height, PICK, index, step)
        screen.right(right, y, item.value, TAN)
        if item.seat >= 0:
            screen.sprite(right - SEAT_AT, y + 1, ICONS, item.seat, SEAT_INKS[item.seat])
