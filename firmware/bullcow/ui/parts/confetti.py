"""A short shower of confetti."""

from __future__ import annotations

from bullcow.ui.paint.theme import SEAT_INKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Task
    from bullcow.ui.paint.screen import Screen

_FRAMES = 24
_FRAME_MS = 70
_PIECES = 8
_SIZE = 3


class Confetti:
    frame = 0

    def fall(self) -> Task:
        for self.frame in range(1, _FRAMES):
            yield _FRAME_MS
        self.frame = 0
        return None

    def draw(self, screen: Screen) -> None:
        """Multiples of a piece's number, taken round the screen, scatter them without chance."""
        body = screen.layout.body
        for piece in range(_PIECES if self.frame else 0):
            flutter = (self.frame + piece) % 2
            fallen = self.frame * (body.height // 16 + piece % 3) - piece * 37 % 50
            x = body.x + (piece * 3 % _PIECES * 2 + 1) * body.width // (2 * _PIECES) + flutter
            if 0 <= fallen < body.height - _SIZE:
                screen.box(x, body.y + fallen, _SIZE, _SIZE - flutter, SEAT_INKS[piece])
