"""The code-maker's view, large enough to read across a table."""

from __future__ import annotations

from bullcow.core.game.rules import BULL
from bullcow.destination import PAUSE, Go
from bullcow.scenes.turn import Turn
from bullcow.ui.entry import code_width, draw_code
from bullcow.ui.keys import SELECT, START, B
from bullcow.ui.paint.layout import (
    GLYPH,
    ICON,
    LINE,
    MARGIN,
    MASCOT,
    NUMERAL,
    NUMERAL_HEIGHT,
    PADDING,
    WHEEL,
)
from bullcow.ui.paint.theme import (
    BULL_CHIP,
    BULL_FACE,
    CHIPS,
    COW_CHIP,
    COW_FACE,
    DIM,
    GOLD,
    NUMERALS,
    RED,
    SEAT_INKS,
    TAN,
    WHITE,
)
from bullcow.ui.parts.frame import header
from bullcow.ui.side import status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_HISTORY = Go("play.play")
_COUNT_WIDTH, _COUNT_HEIGHT = 3 * NUMERAL + 1 + 5 * GLYPH, 3 * NUMERAL_HEIGHT
_STACKED = 2 * (LINE + NUMERAL_HEIGHT) + _COUNT_HEIGHT + MARGIN  # Owner over code over answer.
_OWNER = 2 * 7 * GLYPH + MARGIN  # The room for the longest owner of a guess,
_NEXT = 9 * GLYPH  # and for the words beside the wheels.


class Big(Turn):
    def actions(self) -> list[Action]:
        return self.dialling("try") + [
            (B, "history", _HISTORY),
            (SELECT, "", _HISTORY),
            (START, "menu", PAUSE),
        ]

    def view(self, screen: Screen) -> None:
        """The last guess, its owner and its answer share a panel. Whoever is next is outside it."""
        session, body = self.session, screen.layout.body
        roomy = body.height >= _STACKED + 2 * LINE + WHEEL + 2 * PADDING
        foot = WHEEL + (2 * LINE + PADDING if roomy else 0)
        height = min(_STACKED + LINE, body.height - foot - MARGIN)
        above, below = body.stack(height, foot)
        panel = body.band(above, height)
        header(screen, session.mode.heading(), status(session))
        screen.panel(panel)
        # The first answer replaces the greeting only when its first chip lands.
        if len(self.game.moves) > (self.landed == 0):
            self._draw_guess(screen, panel.band(panel.y, height - _COUNT_HEIGHT - MARGIN))
            self._draw_answer(screen, panel.bottom - _COUNT_HEIGHT - MARGIN)
        else:
            self._draw_greeting(screen, panel)
        self._draw_next(screen, body.band(below, foot))

    def _draw_greeting(self, screen: Screen, area: Area) -> None:
        rules = self.game.rules
        scale = 2 if area.height >= 2 * (MASCOT + LINE) + LINE else 1
        faces, words = area.stack(scale * MASCOT, 2 * LINE)
        screen.mascot(area.middle - PADDING - scale * MASCOT, faces, BULL_FACE, scale)
        screen.mascot(area.middle + PADDING, faces, COW_FACE, scale)
        screen.center(words, "I hid %d digits" % rules.places)
        screen.center(words + LINE, rules.summary(), DIM)

    def _draw_guess(self, screen: Screen, area: Area) -> None:
        """The code is as large as there is room for, under its owner or beside them."""
        rules, moves = self.game.rules, self.game.moves
        owner, ink = "Last:", GOLD
        if self.session.match:
            seat = self.session.guesser(len(moves) - 1)
            owner, ink = self.session.name(seat) + ":", SEAT_INKS[seat]
        width = code_width(rules)
        if area.height >= 2 * (LINE + NUMERAL_HEIGHT):
            screen.center(area.y, owner, ink, 2)
            draw_code(screen, area.middle - width, area.y + 2 * LINE, rules, moves[-1][0], WHITE, 2)
            return
        label = 2 * GLYPH * len(owner) + MARGIN
        scale = 2 if area.height >= 2 * NUMERAL_HEIGHT and _OWNER + 2 * width <= area.width else 1
        x = area.middle - (label + scale * width) // 2
        screen.text(x, area.stack(2 * LINE)[0], owner, ink, 2)
        y = area.stack(scale * NUMERAL_HEIGHT)[0]
        draw_code(screen, x + label, y, rules, moves[-1][0], WHITE, scale)

    def _draw_answer(self, screen: Screen, y: int) -> None:
        middle, answer = screen.layout.middle, self.game.moves[-1][1]
        bulls = min(answer // BULL, self.landed)
        cows = min(answer % BULL, self.landed - bulls)
        gap = LINE if screen.layout.wide else GLYPH  # Or BULLS would seem to name the cows.
        for x, count, word, ink, chip in (
            (middle - gap - _COUNT_WIDTH, bulls, "BULL", RED, BULL_CHIP),
            (middle + gap, cows, "COW", TAN, COW_CHIP),
        ):
            screen.sprite(x, y, NUMERALS, count, ink, 3)
            x += 3 * NUMERAL + 1
            screen.text(
                x, y + (_COUNT_HEIGHT - LINE) // 2, word + (" " if count == 1 else "S"), ink
            )
            screen.sprite(x, y + _COUNT_HEIGHT - 2 * ICON + 1, CHIPS, chip, 0, 2)

    def _draw_next(self, screen: Screen, area: Area) -> None:
        """Whose wheels they are: over them if there is room, or else beside them."""
        session, row = self.session, len(self.game.moves) - self.game.over()
        words, ink = "Guess %d" % (row + 1), GOLD
        if session.match:
            words, ink = session.name(session.guesser(row)), SEAT_INKS[session.guesser(row)]
        wheels, y = WHEEL * self.game.rules.places, area.bottom - WHEEL
        if area.height > WHEEL:
            screen.center(area.y, "Next: " + words if session.match else words, ink, 2)
            self.entry.draw(screen, y)
            return
        x = area.middle - (wheels - _NEXT) // 2
        screen.right(x - GLYPH, y + (WHEEL - LINE) // 2, words + " >" * bool(session.match), ink)
        self.entry.draw(screen, y, x)
