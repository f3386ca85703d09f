"""Names who takes the device once a secret is hidden."""

from __future__ import annotations

from bullcow.scene import Scene
from bullcow.ui.history import avatar
from bullcow.ui.theme import SEAT_INKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Handoff(Scene):
    def key(self, key: str) -> str | None:
        return {"A": "play", "B": "pause", "START": "pause"}.get(key)

    def draw(self, screen: Screen) -> None:
        top = (screen.height - 120) // 2
        seat = self.session.guesser(0)
        screen.header("The code is hidden")
        screen.center(top + 17, "Pass the device to")
        avatar(screen, self.session, 65, top + 35, seat, 3)
        screen.center(top + 67, self.session.name(seat), SEAT_INKS[seat], 3)
        screen.keys(b"A ready START menu")
