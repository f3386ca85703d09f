"""A scene in which an answer's chips land one by one, with light and sound."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.rules import BULL
from bullcow.scene import Scene
from bullcow.ui.history import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scene import Task


class Landing(Scene):
    landed = ALL  # How many of the newest answer's chips show.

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
