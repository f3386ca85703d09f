"""The player marks digits as out or in."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.ui.history import draw_history
from bullcow.ui.side import IN, OUT, draw_side
from bullcow.ui.theme import GOLD, GREEN, NIGHT, NUMERALS, RED, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Notes(Scene):
    def enter(self) -> None:
        rules = self.session.game.rules
        self.digits = range(rules.low, rules.high + 1)
        self.cursor = 0

    def key(self, key: str) -> str | None:
        if key in ACROSS:
            self.cursor = (self.cursor + ACROSS[key]) % len(self.digits)
        elif key == "A" or key in ALONG:
            notes, digit = self.session.game.notes, self.digits[self.cursor]
            notes[digit] = (notes[digit] + ALONG.get(key, 1)) % 3
            self.app.save_in = 3000
        else:
            if self.app.save_in:
                self.app.save()
            if key == "SELECT" and not self.session.match:
                return "hint"
            return "pause" if key == "START" else "play"
        self.app.sound.play(tunes.MOVE)
        return None

    def draw(self, screen: Screen) -> None:
        game = self.session.game
        digit = self.digits[self.cursor]
        screen.header("Notes", "%d: %s" % (digit, ("not sure", "out", "in")[game.notes[digit]]))
        draw_side(screen, self.session)
        y = screen.height - 30
        for index, digit in enumerate(self.digits):
            x = 80 - 8 * len(self.digits) + 16 * index
            mark = game.notes[digit]
            ink = GREEN if mark == IN else SLATE if mark == OUT else WHITE
            if index == self.cursor:
                screen.box(x, y - 1, 16, 18, GOLD)
                ink = NIGHT
                if mark:
                    screen.box(
                        x, y + (7 if mark == OUT else 15), 16, 2, RED if mark == OUT else GREEN
                    )
            screen.sprite(x + 2, y, NUMERALS, digit, ink)
        screen.keys(b"A mark B back" if self.session.match else b"A mark B back SEL hint")
        draw_history(screen, self.session, screen.rows, len(game.moves))
