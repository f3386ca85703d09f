"""The play screen for a puzzle, where one answer settles it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import Go
from bullcow.scenes.play.play import Play

_SLIP = 2  # So few keys could all be slips.


class Solve(Play):
    keys = 0  # Pressed on this screen.

    def press(self, key: str) -> Go | None:
        self.keys += 1
        return super().press(key)

    def take(self, code: bytes) -> Go | None:  # type: ignore[override]
        if self.keys <= _SLIP:
            self.keys, self.entry.queried = _SLIP, True
            self.services.notify("Sure? Again to confirm")
        elif self.session.mode.forgives(code):
            self.services.save()
            self.sound(tunes.MISS)
            return Go("coach.miss", code)
        else:
            super().take(code)
        return None
