"""Pieces of a card that show whose turn it is."""

from __future__ import annotations

from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN
from bullcow.ui.paint.theme import SEAT_INKS
from bullcow.ui.parts.card import Piece
from bullcow.ui.parts.rows import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


class Avatar(Piece):
    size, grows = ICON, True

    def __init__(self, session: Session, seat: int, scale: int) -> None:
        self.session, self.seat, self.scale = session, seat, scale

    def draw(self, screen: Screen, area: Area) -> None:
        x = area.middle - area.height // 2
        avatar(screen, self.session, x, area.y, self.seat, area.height // ICON)


class Owner(Piece):
    """An avatar and a name, side by side."""

    scale = 2

    def __init__(self, session: Session, seat: int, name: str, grows: bool) -> None:
        self.session, self.seat, self.name, self.grows = session, seat, name, grows

    def draw(self, screen: Screen, area: Area) -> None:
        scale = area.height // LINE
        x = area.middle - scale * (ICON + MARGIN + GLYPH * len(self.name)) // 2
        avatar(screen, self.session, x, area.y + scale, self.seat, scale)
        screen.text(x + scale * (ICON + MARGIN), area.y, self.name, SEAT_INKS[self.seat], scale)
        screen.say("words", self.name)
