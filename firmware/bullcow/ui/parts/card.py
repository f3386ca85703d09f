"""Pieces that stand centred, one under another."""

from __future__ import annotations

from bullcow.ui.paint.layout import LINE, MASCOT, PADDING
from bullcow.ui.paint.theme import WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen


class Piece:
    """As it stands, it is as high as `size` at its `scale`."""

    size = LINE
    scale = 1
    grows = False  # It is a scale larger on a tall display.

    def height(self, layout: Layout) -> int:
        return self.size * (self.scale + (self.grows and layout.tall))

    def draw(self, screen: Screen, area: Area) -> None:
        """`area` has the piece's height."""
        raise NotImplementedError


def card(screen: Screen, *pieces: Piece, area: Area | None = None) -> None:
    area = area or screen.layout.body
    heights = [piece.height(screen.layout) for piece in pieces]
    for piece, y, height in zip(pieces, area.stack(*heights), heights):
        piece.draw(screen, area.band(y, height))


class Words(Piece):
    """Lines of text. The last may have an ink of its own."""

    def __init__(self, *lines: str, ink: int = WHITE, last_ink: int = 0) -> None:
        self.lines, self.ink, self.last_ink = lines, ink, last_ink or ink
        self.size = LINE * len(lines)

    def draw(self, screen: Screen, area: Area) -> None:
        for index, line in enumerate(self.lines):
            ink = self.last_ink if index == len(self.lines) - 1 else self.ink
            screen.center(area.y + index * LINE, line, ink, 1, area.middle)
        together = len(self.lines) - (self.last_ink != self.ink)
        screen.say("words", *self.lines[:together])
        screen.say("words", *self.lines[together:])


class Banner(Piece):
    """A word or two, enlarged."""

    def __init__(self, text: str, ink: int, scale: int, grows: bool = False) -> None:
        self.text, self.ink, self.scale, self.grows = text, ink, scale, grows

    def draw(self, screen: Screen, area: Area) -> None:
        screen.center(area.y, self.text, self.ink, area.height // LINE, area.middle)
        screen.say("words", self.text)


class Faces(Piece):
    """One mascot, or two side by side."""

    size = MASCOT

    def __init__(self, *faces: int, scale: int = 1, grows: bool = False) -> None:
        self.faces, self.scale, self.grows = faces, scale, grows

    def draw(self, screen: Screen, area: Area) -> None:
        pitch = area.height + 2 * PADDING
        x = area.middle - (pitch * len(self.faces)) // 2 + PADDING
        for face in self.faces:
            screen.mascot(x, area.y, face, area.height // MASCOT)
            x += pitch
