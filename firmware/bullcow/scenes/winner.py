"""Celebrates the end of a match."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import Scene
from bullcow.session import DUEL
from bullcow.ui import theme
from bullcow.ui.confetti import Confetti
from bullcow.ui.history import avatar
from bullcow.ui.theme import DIM, GOLD, MASCOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Winner(Scene):
    def enter(self) -> None:
        assert self.session.match
        self.winners = self.session.match.leaders()
        self.confetti = Confetti()
        self.glad = self.session.mode != DUEL or 1 in self.winners
        if self.glad:
            self.job = self.confetti.fall()
        self.app.sound.play(tunes.MATCH if self.glad else tunes.LOSE)

    def key(self, key: str) -> str | None:
        return "card" if key == "A" or key == "B" or key == "START" else None

    def draw(self, screen: Screen) -> None:
        top = screen.top
        winners = self.winners
        screen.header("The match is over")
        if len(winners) > 1:
            for index, seat in enumerate(winners):
                avatar(screen, self.session, 80 + 20 * index - 10 * len(winners), top + 26, seat, 2)
            screen.center(top + 52, "A tie!", GOLD, 3)
            screen.center(top + 92, "The win is shared", DIM)
        else:
            name = self.session.name(winners[0])
            mood = theme.HAPPY if self.glad else theme.SAD
            screen.sprite(10, top + 17, MASCOTS, theme.BULL_FACE + mood)
            screen.sprite(118, top + 17, MASCOTS, theme.COW_FACE + mood)
            avatar(screen, self.session, 65, top + 18, winners[0], 3)
            screen.center(top + 48, name, theme.SEAT_INKS[winners[0]], 3)
            screen.center(top + 83, "win!" if name == "You" else "wins!", GOLD, 2)
        self.confetti.draw(screen)
        screen.keys(b"A scorecard")
