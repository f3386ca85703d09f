"""Celebrates the end of a match."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.confetti import Confetti
from bullcow.ui.history import avatar
from bullcow.ui.keys import START, A, B
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MASCOT
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, DIM, GOLD, HAPPY, SAD, SEAT_INKS
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_CARD = Go("table.card")


class Winner(Scene):
    def enter(self) -> None:
        assert self.session.match
        self.winners = self.session.match.leaders()
        self.confetti = Confetti()
        self.glad = self.winners != [self.session.mode.device_seat]
        if self.glad:
            self.job = self.confetti.fall()
        self.sound(tunes.MATCH if self.glad else tunes.LOSE)

    def actions(self) -> list[Action]:
        return [(A, "scorecard", _CARD), (B, "", _CARD), (START, "", _CARD)]

    def view(self, screen: Screen) -> None:
        header(screen, "The match is over")
        if len(self.winners) > 1:
            self._draw_tie(screen)
        else:
            self._draw_winner(screen, self.winners[0])
        self.confetti.draw(screen)

    def _draw_tie(self, screen: Screen) -> None:
        body, count = screen.layout.body, len(self.winners)
        scale = min(3, screen.layout.width // (count * ICON))
        pitch = min(scale * ICON + GLYPH, screen.layout.width // count)
        icons, verdict, note = body.stack(scale * ICON, 3 * LINE, LINE)
        x = body.middle - (pitch * (count - 1) + scale * ICON) // 2
        for index, seat in enumerate(self.winners):
            avatar(screen, self.session, x + pitch * index, icons, seat, scale)
        screen.center(verdict, "A tie!", GOLD, 3)
        screen.center(note, "The win is shared", DIM)

    def _draw_winner(self, screen: Screen, seat: int) -> None:
        layout, body = screen.layout, screen.layout.body
        scale = 2 if layout.tall and body.width >= 4 * MASCOT + 4 * ICON else 1
        size = scale * MASCOT
        faces, name, verdict = body.stack(size, 3 * LINE, 2 * LINE)
        mood, apart = HAPPY if self.glad else SAD, 3 * ICON
        screen.mascot(body.middle - apart - size, faces, BULL_FACE + mood, scale)
        screen.mascot(body.middle + apart, faces, COW_FACE + mood, scale)
        avatar(screen, self.session, body.middle - apart // 2, faces + (size - apart) // 2, seat, 3)
        screen.center(name, self.session.name(seat), SEAT_INKS[seat], 3)
        is_you = self.glad and self.session.mode.device_seat >= 0
        screen.center(verdict, "win!" if is_you else "wins!", GOLD, 2)
