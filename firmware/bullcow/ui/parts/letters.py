"""The wheels on which a name is spelt."""

from __future__ import annotations

from bullcow.ui.keys import ACROSS, ALONG, PICK
from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, NIGHT, SLATE, WHITE
from bullcow.ui.parts.card import Piece, Words
from bullcow.ui.parts.frame import key_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


_PITCH = 2 * (GLYPH + PADDING)  # The letters are twice their size.
_HELP_WIDTH = 6 * _PITCH


class Letters(Piece):
    size = 2 * LINE + MARGIN

    def __init__(self, letters: str, place: int) -> None:
        self.letters, self.place = letters, place

    def draw(self, screen: Screen, area: Area) -> None:
        x = area.middle - _PITCH * len(self.letters) // 2
        for place, letter in enumerate(self.letters):
            chosen = place == self.place
            screen.box(x + 1, area.y, _PITCH - MARGIN, area.height, GOLD if chosen else SLATE)
            screen.text(x + PADDING + 1, area.y, letter, NIGHT if chosen else WHITE, 2)
            screen.target("", x, area.y, _PITCH, area.height, PICK, place)
            x += _PITCH
        screen.say("letters", self.letters, self.place)


class LetterKeys(Piece):
    """The keys that spell, over a line of words."""

    size = 2 * LINE

    def __init__(self, words: str) -> None:
        self.words = words

    def draw(self, screen: Screen, area: Area) -> None:
        x = area.middle - _HELP_WIDTH // 2 + PADDING
        key_words(screen, x, area.y, ACROSS, "place", DIM, MARGIN)
        key_words(screen, area.middle + MARGIN, area.y, ALONG, "letter", DIM, MARGIN)
        Words(self.words, ink=DIM).draw(screen, area.band(area.y + LINE, LINE))
