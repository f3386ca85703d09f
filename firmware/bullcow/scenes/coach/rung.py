"""Names one of the ladder's puzzles, while it is read from the file."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.reasoner import ladder
from bullcow.core.records.stars import PER_CHAPTER, rung_of
from bullcow.destination import Go
from bullcow.scenes import shelf
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import B
from bullcow.ui.paint.theme import COW_FACE, SKY
from bullcow.ui.parts.card import Banner, Faces, card
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Rung(Scene):
    def enter(self, index: int) -> Go | None:
        if shelf.is_aside(self.session, "ladder", index):
            return shelf.take_up(self.services)
        self.name = "Puzzle %d" % (index % PER_CHAPTER + 1)
        self.back = Go("coach.ladder", index)
        self.job = self._open(index)
        return None

    def actions(self) -> list[Action]:
        return [(B, "back", self.back)]

    def _open(self, index: int) -> Task:
        yield None
        try:
            game = ladder.puzzle(index)
        except OSError:  # The map says what is wrong.
            return self.back
        self.session.begin("ladder", game.rules)
        self.session.adopt(game)
        self.session.rung = rung_of(index, False)
        self.services.save()
        self.sound(tunes.START)
        return self.session.mode.phase()

    def view(self, screen: Screen) -> None:
        header(screen, "Ladder")
        card(screen, Faces(COW_FACE), Banner(self.name, SKY, 2))
