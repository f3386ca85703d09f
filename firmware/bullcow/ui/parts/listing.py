"""A list of items with a cursor, beside a mascot or under one."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import (
    ABOVE,
    BELOW,
    COW_FACE,
    DIM,
    GOLD,
    ICONS,
    NIGHT,
    SEAT_INKS,
    TAN,
    WHITE,
)
from bullcow.ui.parts.frame import mascot, more

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.destination import Go
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_WIDEST_PITCH = 17
_SHORT_LIST, _LONG_LIST = 92, 145  # The widths of a list with a mascot of its own, and without.
_FACE_ROOM = 88  # The most that the mascot's column takes.
SEAT_AT = 50  # From the right of a row to its avatar, leaving room for a name.


class Item:
    """A list's row. With `adjust`, Left and Right step its value, as does A unless it chooses."""

    def __init__(
        self,
        label: str,
        about: str,
        choose: Callable[..., Go | None] | None = None,
        *,
        value: str = "",
        adjust: Callable[..., Go | None] | None = None,
        face: int = -1,
        seat: int = -1,
    ) -> None:
        self.label = label
        self.about = about
        self.choose = choose
        self.value = value
        self.shown = "< %s >" % value if adjust else value
        self.adjust = adjust
        self.face = face  # The mascot that shows while the cursor is here.
        self.seat = seat  # Whose avatar stands in the row.


class Listing:
    """`face` is the mascot, for items that name none. Where rows come and go, room is kept for
    `most_rows`, so that none moves."""

    def __init__(self, layout: Layout, face: int, most_rows: int) -> None:
        self._area = layout.body.band(layout.body.y, layout.body.height - LINE)
        self._face, self._most_rows = face, most_rows
        self._top = 0

    def follow(self, items: list[Item], cursor: int) -> None:
        """Scroll no further than it takes to show the cursor."""
        self._top = self._shown(items, cursor).start

    def _pitch(self, items: list[Item]) -> int:
        count = max(len(items), self._most_rows)
        return max(LINE + 1, min(_WIDEST_PITCH, self._area.height // count))

    def _room(self, items: list[Item]) -> int:
        return (self._area.height + 1) // self._pitch(items)

    def _shown(self, items: list[Item], cursor: int) -> range:
        room = self._room(items)
        top = max(min(self._top, cursor), cursor - room + 1)
        return range(top, top + room)

    def _leaps(self, items: list[Item], cursor: int) -> tuple[int, int]:
        """How far the cursor goes up, and down, to show the next page. 0 where there is none."""
        shown = self._shown(items, cursor)
        above, below = (
            max(0, shown.start - len(shown)),
            min(len(items), shown.stop + len(shown)) - 1,
        )
        return cursor - above if shown.start else 0, below - cursor if shown.stop < len(
            items
        ) else 0

    def draw(self, screen: Screen, items: list[Item], cursor: int) -> None:
        item = items[cursor]
        count = max(len(items), self._most_rows)
        area = self._draw_face(screen, count, item.face if item.face >= 0 else self._face)
        pitch, shown = self._pitch(items), self._shown(items, cursor)
        right = area.right - (ICON + 1 if count > len(shown) else MARGIN)
        y = area.stack(pitch * min(len(shown), count))[0] + (pitch - LINE + 1) // 2
        first = y
        for index in range(shown.start, min(shown.stop, len(items))):
            row, top = items[index], y - (pitch - LINE + 1) // 2
            self._draw_item(screen, area.x, right, y, row, index == cursor)
            screen.target(row.label, area.x, top, right - area.x, pitch, PICK, index)
            if row.adjust:
                left = right - GLYPH * len(row.shown)
                screen.target("<", left - pitch // 3, top, pitch, pitch, PICK, index, -1)
                screen.target(">", right - 2 * pitch // 3, top, pitch, pitch, PICK, index, 1)
            y += pitch
        up, down = self._leaps(items, cursor)
        if up:
            more(screen, area.right - ICON + 1, first + 1, ABOVE, DIM, up)
        if down:
            more(screen, area.right - ICON + 1, y - pitch + 1, BELOW, DIM, down)
        screen.line(self._area, self._area.bottom, item.about, DIM)
        screen.say("words", item.about)

    def _draw_face(self, screen: Screen, count: int, face: int) -> Area:
        """Returns the area that is left for the rows."""
        layout, area, height = screen.layout, self._area, count * _WIDEST_PITCH
        if layout.tall and not layout.wide and area.height - height >= 2 * MASCOT:
            top, y = area.stack(2 * MASCOT, height)
            home, area = area.band(top, 2 * MASCOT), area.band(y, height)
            if face >= 0:  # The list is a narrow one, and stands under its mascot.
                area = area.inset((area.width - _SHORT_LIST) // 2)
        elif layout.wide or face >= 0:
            width = _LONG_LIST if face < 0 else _SHORT_LIST
            area = area.inset(max(0, area.width - width - _FACE_ROOM) // 2)
            home = area.column(area.x + width, area.width - width)
            area = area.column(area.x, width - PADDING)
        else:
            return area
        mascot(screen, home, face if face >= 0 else COW_FACE, home.width >= 2 * MASCOT)
        return area

    def _draw_item(
        self, screen: Screen, x: int, right: int, y: int, item: Item, chosen: bool
    ) -> None:
        if chosen:  # It covers only the label, since a board is slow to fill a whole row.
            screen.box(x, y, GLYPH * len(item.label) + 2 * PADDING - 1, LINE, GOLD)
        screen.text(x + PADDING, y, item.label, NIGHT if chosen else WHITE)
        screen.right(right, y, item.shown, TAN)
        if item.seat >= 0:
            screen.sprite(right - SEAT_AT, y + 1, ICONS, item.seat, SEAT_INKS[item.seat])
        screen.say("item", item.label, chosen, item.value, bool(item.adjust))
