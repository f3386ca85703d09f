"""The scorekeeper's pieces: who does what in a leg, and the answer being set."""

from __future__ import annotations

from bullcow.ui.keys import DOWN, UP
from bullcow.ui.paint.layout import FINGER, GLYPH, ICON, LINE, MARGIN, PADDING
from bullcow.ui.paint.theme import ABOVE, BELOW, DIM, GOLD, ICONS, NIGHT
from bullcow.ui.parts.card import Piece
from bullcow.ui.parts.rows import avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_LONGEST_NAME = 6
_ROLES_WIDTH = ICON + PADDING + GLYPH * 21  # With "MAXINE makes the code".


class Roles(Piece):
    """A line for each seat, with what it does."""

    size = 2 * LINE + PADDING

    def __init__(self, session: Session, *roles: tuple[int, str]) -> None:
        self.session, self.roles = session, roles

    def draw(self, screen: Screen, area: Area) -> None:
        x, y = area.middle - _ROLES_WIDTH // 2, area.y + MARGIN
        screen.panel(area)
        for seat, role in self.roles:
            words = self.session.name(seat) + " " + role
            avatar(screen, self.session, x, y + 1, seat)
            screen.text(x + ICON + PADDING, y, words)
            screen.say("words", words)
            y += LINE


class Spinner(Piece):
    """A question, over a number or a name that Up and Down change."""

    def __init__(self, question: str, value: str, is_name: bool) -> None:
        self.question, self.value = question, value
        self.columns = _LONGEST_NAME if is_name else 2

    def height(self, layout: Layout) -> int:
        return (3 + layout.tall) * LINE + PADDING

    def draw(self, screen: Screen, area: Area) -> None:
        screen.center(area.y, self.question, GOLD)
        area = area.band(area.y + LINE + MARGIN, area.height - LINE - MARGIN)
        scale = area.height // LINE
        half = scale * GLYPH * self.columns // 2 + GLYPH
        screen.box(area.middle - half, area.y, 2 * half, area.height, GOLD)
        screen.center(area.y, self.value, NIGHT, scale)
        x, y = area.middle + half + MARGIN, area.y + area.height // 2
        screen.sprite(x, y - ICON, ICONS, ABOVE, DIM)
        screen.sprite(x, y, ICONS, BELOW, DIM)
        screen.target("^", x - MARGIN, y - FINGER, FINGER, FINGER, UP)
        screen.target("v", x - MARGIN, y, FINGER, FINGER, DOWN)
        screen.say("words", self.question)
        screen.say("words", self.value or "_")
