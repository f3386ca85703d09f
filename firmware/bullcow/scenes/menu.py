"""A scene that is a list of items."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, ALONG, A, B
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Handler
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_WIDEST_PITCH = 17
_SHORT_LIST, _LONG_LIST = 92, 145  # The widths of a menu with a mascot of its own, and without.
_FACE_ROOM = 88  # The most that the mascot's column takes.
_SEAT_AT = 50  # From the right of a row to its avatar, leaving room for a name.


class Item:
    """A menu's row. With `adjust`, Left and Right step its value, as does A unless it chooses."""

    def __init__(
        self,
        label: str,
        about: str,
        choose: Handler | None = None,
        *,
        value: str = "",
        adjust: Handler | None = None,
        face: int = -1,
        seat: int = -1,
    ) -> None:
        self.label = label
        self.about = about
        self.choose = choose
        self.value = "< %s >" % value if adjust else value
        self.adjust = adjust
        self.face = face  # The mascot that shows while the cursor is here.
        self.seat = seat  # Whose avatar stands in the row.


def cycle(value: int, step: int, low: int, high: int) -> int:
    """The next of low..high, going round at the ends."""
    return low + (value - low + step) % (high - low + 1)


class Menu(Scene):
    title = ""
    back: Go | None = HOME
    face = -1  # The mascot, for items that name none.
    most_rows = 0  # Where rows come and go, room is kept for this many, so that none moves.
    cursor = 0
    _top = 0
    _items: list[Item] | None = None

    def items(self) -> list[Item]:
        """The rows. It is asked again after each choice or adjustment."""
        raise NotImplementedError

    @property
    def rows(self) -> list[Item]:
        if self._items is None:
            self._items = self.items()
        return self._items

    def ask(self, question: str, answers: list[Item]) -> None:
        """Put a question in the menu's place. Its first answer should be the harmless one."""
        self.title, self._items, self.cursor = question, answers, 0

    def actions(self) -> list[Action]:
        steps = self.rows[self.cursor].adjust
        return [
            (ALONG, "", self.move),
            (ACROSS, "change" if steps else "", self._adjust),
            (A, "" if steps else "choose", self._choose),
            (B, "back", self.leave),
        ]

    def move(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self.cursor = (self.cursor + step) % len(self.rows)

    def leave(self) -> Go | None:
        self.sound(tunes.MOVE)
        return self.back

    def _adjust(self, step: int) -> None:
        self.sound(tunes.MOVE)
        adjust = self.rows[self.cursor].adjust
        if adjust:
            self._items = None
            adjust(step)

    def _choose(self) -> Go | None:
        choose = self.rows[self.cursor].choose
        if not choose:
            self._adjust(1)
            return None
        self.sound(tunes.CONFIRM)
        self._items = None
        return choose()

    def draw(self, screen: Screen) -> None:
        layout, item = screen.layout, self.rows[self.cursor]
        body = layout.body
        area = body.band(body.y, body.height - LINE)
        screen.header(self.title)
        screen.line(body, area.bottom, item.about, DIM)
        face = item.face if item.face >= 0 else self.face
        spare = area.height - max(len(self.rows), self.most_rows) * _WIDEST_PITCH
        if layout.tall and not layout.wide and spare >= 2 * MASCOT:
            top, y = area.stack(2 * MASCOT, area.height - spare)
            self._draw_face(screen, area.band(top, 2 * MASCOT), face)
            area = area.band(y, area.height - spare)
            if face >= 0:  # The list is a narrow one, and stands under its mascot.
                area = area.inset((area.width - _SHORT_LIST) // 2)
        elif layout.wide or face >= 0:
            width = _LONG_LIST if face < 0 else _SHORT_LIST
            area = area.inset(max(0, area.width - width - _FACE_ROOM) // 2)
            self._draw_face(screen, area.column(area.x + width, area.width - width), face)
            area = area.column(area.x, width - PADDING)
        self._draw_list(screen, area)

    def _draw_face(self, screen: Screen, area: Area, face: int) -> None:
        scale = 2 if area.width >= 2 * MASCOT else 1
        size = scale * MASCOT
        face = face if face >= 0 else COW_FACE
        screen.mascot(area.middle - size // 2, area.stack(size)[0], face, scale)

    def _draw_list(self, screen: Screen, area: Area) -> None:
        items = self.rows
        count = max(len(items), self.most_rows)
        pitch = max(LINE + 1, min(_WIDEST_PITCH, area.height // count))
        shown = (area.height + 1) // pitch
        self._top = top = max(min(self._top, self.cursor), self.cursor - shown + 1)
        right = area.right - (ICON + 1 if count > shown else MARGIN)
        y = area.stack(pitch * min(shown, count))[0] + (pitch - LINE + 1) // 2
        if top:
            screen.sprite(area.right - ICON + 1, y + 1, ICONS, ABOVE, DIM)
        for index in range(top, min(top + shown, len(items))):
            item, chosen = items[index], index == self.cursor
            if chosen:  # It covers only the label, since a board is slow to fill a whole row.
                screen.box(area.x, y, GLYPH * len(item.label) + 2 * PADDING - 1, LINE, GOLD)
            screen.text(area.x + PADDING, y, item.label, NIGHT if chosen else WHITE)
            screen.right(right, y, item.value, TAN)
            if item.seat >= 0:
                screen.sprite(right - _SEAT_AT, y + 1, ICONS, item.seat, SEAT_INKS[item.seat])
            y += pitch
        if top + shown < len(items):
            screen.sprite(area.right - ICON + 1, y - pitch + 1, ICONS, BELOW, DIM)
