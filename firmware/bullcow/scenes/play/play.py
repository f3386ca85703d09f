"""The history, and the entry row under it."""

from __future__ import annotations

from bullcow.core.reasoner.noted import noted
from bullcow.destination import PAUSE, Go
from bullcow.scenes.turn import Turn
from bullcow.ui.history import draw_history
from bullcow.ui.keys import ACROSS, ALONG, SELECT, START, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, PADDING, WHEEL
from bullcow.ui.paint.theme import CHIPS, DIM, GOLD, ICONS, PINK, SKY
from bullcow.ui.parts.frame import header
from bullcow.ui.side import draw_side, status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


class Play(Turn):
    older = 0  # How many rows the history is scrolled back.

    def actions(self) -> list[Action]:
        main = self.session.mode.scene
        back: Action = (B, "", PAUSE)
        if self.older < self._hidden():
            back = (B, "older", self._page_back)
        elif main != self.services.here.scene:
            back = (B, "back", Go(main))
        elif self.older:
            back = (B, "back", self._to_newest)
        return self.dialling("try") + [
            back,
            (SELECT, "notes", Go("coach.notes")),
            (START, "" if back[1] else "menu", PAUSE),
        ]

    def _hidden(self) -> int:
        return len(self.game.moves) - self.services.layout.rows

    def _page_back(self) -> None:
        self.older = min(self._hidden(), self.older + self.services.layout.rows - 1)

    def _to_newest(self) -> None:
        self.older = 0

    def take(self, code: bytes) -> None:
        self._to_newest()
        super().take(code)

    def view(self, screen: Screen) -> None:
        layout, session, game = screen.layout, self.session, self.game
        header(screen, session.mode.heading(), status(session))
        mood = theme.CALM if not game.over() else theme.HAPPY if game.won() else theme.SAD
        draw_side(screen, session, mood)
        self.entry.draw(screen, layout.entry.y, layout.entry.x, noted(game))
        draw_history(screen, session, layout.history, len(game.moves) - self.older, self.landed)
        if not game.moves:
            self._draw_help(screen, layout.history)
        y = layout.entry.y + (WHEEL - LINE) // 2
        if self.older:
            screen.sprite(layout.entry.right - ICON, y + 1, ICONS, theme.BELOW, GOLD)
        else:
            # A clear gap, or the count would read as more digits of the code.
            room = (layout.entry.width - WHEEL * game.rules.places - LINE) // GLYPH
            screen.right(layout.entry.right, y, *self._remark(room))

    def _remark(self, room: int) -> tuple[str, int]:
        """What stands beside the entry, in `room` characters at most, and its ink."""
        if self.entry.first_warning():
            return self.entry.first_warning()[:room], PINK
        if self.preparing:
            return "Thinking", DIM
        if self.game.given:
            return "One code fits" if room >= len("One code fits") else "One fits", GOLD
        if not self.left:
            return "", DIM
        for words in (" code%s left" % ("s" * (self.left > 1)), " left", " fit"):
            if len(str(self.left) + words) <= room:
                return str(self.left) + words, SKY
        return "%dk left" % (self.left // 1000), SKY

    def _draw_help(self, screen: Screen, area: Area) -> None:
        x, words = area.x + MARGIN, area.x + MARGIN + ICON + PADDING
        title, chips, keys = area.band(area.y, min(area.height, 8 * LINE)).stack(
            LINE, 2 * LINE, 2 * LINE
        )
        screen.text(x, title, "Find the code!", GOLD)
        screen.sprite(x + 1, chips + 1, CHIPS, theme.BULL_CHIP)
        screen.text(words, chips, "right place")
        screen.sprite(x + 1, chips + LINE + 1, CHIPS, theme.COW_CHIP)
        screen.text(words, chips + LINE, "wrong place")
        screen.key(x, keys, ACROSS)
        screen.text(words, keys, "pick a place", DIM)
        screen.key(x, keys + LINE, ALONG)
        screen.text(words, keys + LINE, "turn a digit", DIM)
