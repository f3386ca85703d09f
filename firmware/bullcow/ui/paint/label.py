"""Text by adafruit_display_text's Label. Each letter is a layer, so it suits what never changes."""

from __future__ import annotations

from adafruit_display_text.label import Label

from bullcow.ui.paint.theme import COLORS, FONT

TYPE_CHECKING = False
if TYPE_CHECKING:
    import displayio

    from bullcow.ui.paint.screen import Screen


class _Font:
    """The screen's glyph sheet as a font. It also serves as the glyph last asked for."""

    dx = dy = shift_y = tile_index = 0

    def __init__(self, bitmap: displayio.Bitmap, width: int, height: int) -> None:
        self.bitmap = bitmap
        self.width = self.shift_x = width
        self.height = height

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.height

    def get_glyph(self, codepoint: int) -> _Font:
        self.tile_index = codepoint - 32
        return self


def add_label(screen: Screen, y: int, text: str, ink: int) -> None:
    """Lines that stay for good, as a block that is centred across the screen."""
    label = Label(_Font(*screen.sheet(FONT)), text=text, color=COLORS[ink], line_spacing=1)
    label.anchor_point = 0.5, 0
    label.anchored_position = screen.to_art(screen.layout.middle), screen.to_art(y)
    screen.root.append(label)
    screen.say("words", *text.split("\n"))
