"""Who won a match."""

from __future__ import annotations

from bullcow.ui.paint.layout import GLYPH, ICON, MASCOT
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE
from bullcow.ui.parts.card import Piece
from bullcow.ui.parts.rows import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


class Champion(Piece):
    """The winner's avatar, between the mascots."""

    def __init__(self, session: Session, seat: int, mood: int) -> None:
        self.session, self.seat, self.mood = session, seat, mood

    def height(self, layout: Layout) -> int:
        return MASCOT << (layout.tall and layout.body.width >= 4 * MASCOT + 4 * ICON)

    def draw(self, screen: Screen, area: Area) -> None:
        size, apart = area.height, 3 * ICON
        screen.mascot(area.middle - apart - size, area.y, BULL_FACE + self.mood, size // MASCOT)
        screen.mascot(area.middle + apart, area.y, COW_FACE + self.mood, size // MASCOT)
        x, y = area.middle - apart // 2, area.y + (size - apart) // 2
        avatar(screen, self.session, x, y, self.seat, 3)


class Sharers(Piece):
    """The avatars of those who tied."""

    def __init__(self, session: Session, seats: list[int]) -> None:
        self.session, self.seats = session, seats

    def height(self, layout: Layout) -> int:
        return ICON * min(3, layout.width // (len(self.seats) * ICON))

    def draw(self, screen: Screen, area: Area) -> None:
        pitch = min(area.height + GLYPH, screen.layout.width // len(self.seats))
        x = area.middle - (pitch * (len(self.seats) - 1) + area.height) // 2
        for index, seat in enumerate(self.seats):
            avatar(screen, self.session, x + pitch * index, area.y, seat, area.height // ICON)
        screen.say("names", [self.session.name(seat) for seat in self.seats])
