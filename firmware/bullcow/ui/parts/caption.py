"""The coach's words on a panel, under or beside the picture that they speak of."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_lines

from bullcow.coach.page import GLUE
from bullcow.ui.keys import A
from bullcow.ui.paint.layout import GLYPH, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import WHITE
from bullcow.ui.parts.frame import mascot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area, Layout
    from bullcow.ui.paint.screen import Screen

_COLUMNS, _LINES = 26, 3  # Every page fits these.
_BESIDE = 300  # A screen this wide has the words beside the picture.
_WORDS_WIDTH = 20 * GLYPH + 2 * PADDING


class Caption:
    """On a tall screen, it takes what a picture of this `height` can spare. If it is to be
    drawn `alone`, the mascot is the picture."""

    def __init__(self, layout: Layout, height: int = 2 * MASCOT, alone: bool = False) -> None:
        body = layout.body.inset(-MARGIN)
        if layout.width >= _BESIDE:
            panel = body.column(body.right - _WORDS_WIDTH, _WORDS_WIDTH)
            self.picture = body.column(body.x, body.width - _WORDS_WIDTH - PADDING)
        else:
            own = max(_LINES * LINE + MARGIN, min(body.height - height, body.height // 2))
            panel = body.band(body.bottom - own, own).inset(1)
            self.picture = body.band(body.y, body.height - own - 1)
        self.panel = self._words = panel
        self.face: Area | None = None  # Over the words or beside them, if there is room.
        self._lines: list[str] = []
        if alone:
            return
        if panel.height >= MASCOT + (_LINES + 1) * LINE + PADDING:
            self.face = panel.band(panel.y + MARGIN, MASCOT)
            self._words = panel.band(self.face.bottom, panel.bottom - self.face.bottom)
        elif panel.width - _COLUMNS * GLYPH >= MASCOT + PADDING:
            self.face = panel.column(panel.x + MARGIN, MASCOT)
            self._words = panel.column(panel.x + MASCOT + PADDING, panel.width - MASCOT - PADDING)

    def write(self, text: str) -> None:
        """Where room is short it gives up the margins, and then lets a number leave its row."""
        words = self._words
        for margin, glue in ((PADDING, GLUE), (0, GLUE), (0, " ")):
            lines = wrap_text_to_lines(text.replace(GLUE, glue), (words.width - margin) // GLYPH)
            if len(lines) * LINE <= words.height:
                break
        self._lines = [line.replace(GLUE, " ") for line in lines]

    def draw_alone(self, screen: Screen, face: int) -> None:
        panel = self.panel
        mascot(screen, self.picture, face, self.picture.height >= 2 * MASCOT)
        self.draw(screen, face, WHITE)
        screen.target("page", panel.x, panel.y, panel.width, panel.height, A)

    def draw(self, screen: Screen, face: int, ink: int) -> None:
        words = self._words.inset(1)
        screen.panel(self.panel)
        if self.face:
            mascot(screen, self.face, face, False)
        y = words.y + (words.height - LINE * len(self._lines)) // 2
        for line in self._lines:
            screen.line(words, y, line, ink)
            y += LINE
        screen.say("speech", self._lines)
