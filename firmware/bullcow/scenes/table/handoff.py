"""Names who takes the device: the next maker, or else the first to guess."""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import SELECT, START, A, B
from bullcow.ui.paint.theme import SEAT_INKS
from bullcow.ui.parts.card import Banner, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.seat import Avatar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_SECRET = Go("table.secret")


class Handoff(Scene):
    def enter(self) -> None:
        session, match = self.session, self.session.match
        assert match
        self.making = session.game.over()
        self.seat = match.roles(len(match.results))[0] if self.making else session.guesser(0)

    def actions(self) -> list[Action]:
        pause = Go("play.pause", self.services.here)
        if self.making:
            return [(A, "ready", _SECRET), (START, "menu", pause), (B, "", pause)]
        ready = self.session.mode.phase
        return [
            (A, "ready", ready),
            (SELECT, "change code", _SECRET),
            (START, "menu", pause),
            (B, "", pause),
        ]

    def view(self, screen: Screen) -> None:
        name = Banner(self.session.name(self.seat), SEAT_INKS[self.seat], 3, grows=True)
        header(screen, "Time to hide a code" if self.making else "The code is hidden")
        card(screen, Words("Pass the device to"), Avatar(self.session, self.seat, 3), name)
