"""What follows a guess: its chips land with light and sound, and the codes left are counted."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.candidates import survivors
from bullcow.core.rules import BULL
from bullcow.scene import Scene
from bullcow.session import COUNT
from bullcow.ui.history import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task


class Landing(Scene):
    landed = ALL  # How many of the newest answer's chips show.
    left = 0  # The codes that still fit; 0 while unknown.

    def land(self) -> Task:
        """Starts with `landed` at 0. A key skips the rest by setting it to ALL."""
        bulls, cows = divmod(self.session.game.moves[-1][1], BULL)
        if not bulls + cows:
            self.app.sound.play(tunes.MISS)
        while self.landed < bulls + cows:
            self.app.sound.play(tunes.BULL if self.landed < bulls else tunes.COW)
            self.landed += 1
            self.app.light(min(self.landed, bulls), max(0, self.landed - bulls))
            yield 230
        self.landed = ALL
        self.app.light(bulls, cows)
        return None

    def reveal(self) -> Task:
        yield from self.land()
        if self.session.game.over():
            yield 500
            return "result"
        yield 0
        return (yield from self.ponder())

    def ponder(self) -> Task:
        """Background work between guesses."""
        game = self.session.game
        if self.session.settings[COUNT] and not game.given:
            found = yield from self.solve(survivors, game.rules, game.moves)
            self.left = yield from found.count()
        return None
