"""The end of a game: a banner between the mascots, the code, and stars."""

from __future__ import annotations

from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, LINE, MASCOT, NUMERAL_HEIGHT, PADDING
from bullcow.ui.paint.theme import (
    BULL_FACE,
    COW_FACE,
    DIM,
    GOLD,
    HAPPY,
    MARK_WIDTH,
    MARKS,
    PINK,
    SAD,
    WHITE,
)
from bullcow.ui.parts.card import Piece, Words
from bullcow.ui.parts.wheels import code_width, draw_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


_STARS = 3
_BANNER = 84  # The width of the longest.


class Code(Piece):
    def __init__(self, rules: Rules, code: bytes) -> None:
        self.rules, self.code = rules, code

    def height(self, layout: Layout) -> int:
        return _code_height(layout)

    def draw(self, screen: Screen, area: Area) -> None:
        half, y = code_width(self.rules), area.y + area.height // 2 - NUMERAL_HEIGHT
        screen.box(area.middle - half - GLYPH, area.y, 2 * (half + GLYPH), area.height)
        draw_code(screen, area.middle - half + 1, y, self.rules, self.code, WHITE, 2)
        screen.say("code", self.code)


def _code_height(layout: Layout) -> int:
    return 2 * NUMERAL_HEIGHT + (2 * PADDING if layout.tall else PADDING)


class Cheer(Piece):
    """The mascots flank the banner, or stand over it where there is the height."""

    def __init__(self, banner: str, glad: bool) -> None:
        self.banner, self.glad = banner, glad

    def height(self, layout: Layout) -> int:
        if layout.body.height >= 2 * MASCOT + _code_height(layout) + 6 * LINE:
            return 2 * MASCOT + 2 * LINE
        return MASCOT << (layout.tall and layout.body.width >= _BANNER + 4 * MASCOT + LINE)

    def draw(self, screen: Screen, area: Area) -> None:
        scale, mood = area.height // MASCOT, HAPPY if self.glad else SAD
        size = scale * MASCOT
        over = area.height > size
        apart = PADDING if over else min(area.width // 2 - size + 1, _BANNER // 2 + LINE)
        screen.mascot(area.middle - apart - size, area.y, BULL_FACE + mood, scale)
        screen.mascot(area.middle + apart, area.y, COW_FACE + mood, scale)
        y = area.y + (size if over else size // 2 - LINE)
        screen.center(y, self.banner, GOLD if self.glad else PINK, 2)
        screen.say("words", self.banner)


class Stars(Piece):
    """Over a line of words."""

    size = 2 * LINE

    def __init__(self, stars: int, words: str) -> None:
        self.stars, self.words = stars, words

    def draw(self, screen: Screen, area: Area) -> None:
        tiles = bytes([theme.STAR + (star >= self.stars) for star in range(_STARS)])
        screen.tiles(area.middle - _STARS * MARK_WIDTH // 2, area.y + 1, MARKS, tiles)
        screen.say("stars", self.stars)
        Words(self.words, ink=DIM).draw(screen, area.band(area.y + LINE, LINE))
