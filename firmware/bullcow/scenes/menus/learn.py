"""How to play: a worked example, which leads into a guided game."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import PRESETS
from bullcow.destination import HOME
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import LINE, MARGIN, MASCOT, NUMERAL, PADDING, WHEEL
from bullcow.ui.paint.theme import BULL_CHIP, COW_CHIP, DIM, NUMERALS, PANEL, RED, TAN, WHITE
from bullcow.ui.parts.frame import header
from bullcow.ui.prose import Prose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_PITCH = WHEEL + PADDING
_LABELS = 40  # The room for the two rows' names.
_EXAMPLE_WIDTH = _LABELS + 3 * _PITCH  # Without its mascot.
_EXAMPLE_HEIGHT = 2 * _PITCH + LINE
_WORDS_HEIGHT = 2 * LINE + PADDING

_SECRET = b"\1\2\3"
_GUESS = b"\1\3\2"
# Each page: its words, and the chips shown so far.
_PAGES = (
    ("I hide a code, say 123.\nYou guess, say 132.", theme.NO_CHIP),
    ("A BULL is a right digit in the right place.", BULL_CHIP),
    ("A COW is a right digit in the wrong place.", COW_CHIP),
    ("You learn how many of each, never which digits.", COW_CHIP),
)


class Learn(Scene):
    page = 0

    def enter(self) -> None:
        self.prose = Prose(_PAGES[self.page][0], self.services.layout.body.width - PADDING)

    def actions(self) -> list[Action]:
        last = self.page == len(_PAGES) - 1
        return [
            (A, "play" if last else "next", bound(self._turn, 1)),
            (B, "back", bound(self._turn, -1)),
            (ACROSS, "", self._turn),
        ]

    def _turn(self, step: int) -> Go | None:
        self.page += step
        if self.page < 0:
            return HOME
        if self.page == len(_PAGES):
            return self.start("lesson", PRESETS[0])
        self.enter()
        self.sound((tunes.MOVE, tunes.BULL, tunes.COW, tunes.MOVE)[self.page])
        return None

    def view(self, screen: Screen) -> None:
        layout, body = screen.layout, screen.layout.body
        newest = _PAGES[self.page][1]
        told = self.page == len(_PAGES) - 1
        header(screen, "How to play", "%d/%d" % (self.page + 1, len(_PAGES)))
        # The mascot stands beside the example, or over it where there is the height.
        over = body.height >= 2 * MASCOT + _EXAMPLE_HEIGHT + _WORDS_HEIGHT + 2 * LINE
        scale = 2 if over or layout.wide else 1
        size = scale * MASCOT
        height = size + PADDING + _EXAMPLE_HEIGHT if over else max(size, _EXAMPLE_HEIGHT)
        top, words = body.stack(height, _WORDS_HEIGHT)
        example = top + height - _EXAMPLE_HEIGHT
        left = body.middle - (_EXAMPLE_WIDTH + (0 if over else PADDING + size)) // 2
        screen.text(left, example + MARGIN, "Code", DIM)
        screen.text(left, example + _PITCH + MARGIN, "Guess", DIM)
        x = left + _LABELS
        for hidden, tried in zip(_SECRET, _GUESS):
            chip = BULL_CHIP if hidden == tried else COW_CHIP
            marked = chip <= newest and not told
            ink = PANEL if not marked else RED if chip == BULL_CHIP else TAN
            self._draw_digit(screen, x, example, -1 if told else hidden, ink)
            self._draw_digit(screen, x, example + _PITCH, tried, ink)
            if marked:
                screen.sprite(x + PADDING, example + 2 * _PITCH, theme.CHIPS, chip)
            x += _PITCH
        if told:
            screen.right(x - PADDING, example + 2 * _PITCH - 1, "1 bull, 2 cows", theme.GOLD)
        face = theme.BULL_FACE if self.page < 2 else theme.COW_FACE
        x = body.middle - MASCOT if over else x + PADDING
        screen.mascot(x, top + PADDING * (scale == 1), face + (0 < self.page < 3), scale)
        panel = body.band(words, _WORDS_HEIGHT)
        screen.panel(panel)
        self.prose.draw(screen, panel)

    def _draw_digit(self, screen: Screen, x: int, y: int, digit: int, ink: int) -> None:
        """A digit in a box of this ink, or a question mark for -1."""
        screen.box(x, y, WHEEL, WHEEL, ink)
        if digit < 0:
            screen.center(y + MARGIN + 1, "?", DIM, 1, x + WHEEL // 2)
        else:
            ink = WHITE if ink == PANEL else theme.NIGHT
            screen.sprite(x + (WHEEL - NUMERAL) // 2, y + 1, NUMERALS, digit, ink)
