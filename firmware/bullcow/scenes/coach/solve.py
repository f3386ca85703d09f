"""The play screen for a puzzle, where one answer settles it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import Go
from bullcow.scenes.play.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.keys import Event

_SLIP = 2  # So few keys could all be slips.


class Solve(Play):
    keys = 0  # Pressed on this screen.

    def press(self, event: Event) -> Go | None:
        self.keys += 1
        return super().press(event)

    def doubt(self) -> str:
        return "Sure? Again to confirm" if self.keys <= _SLIP else ""

    def take(self, code: bytes) -> Go | None:  # type: ignore[override]
        if self.session.mode.forgives(code):
            self.services.save()
            self.sound(tunes.MISS)
            return Go("coach.miss", code)
        super().take(code)
        return None
