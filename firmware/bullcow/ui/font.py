"""Our own glyph sheet, offered as a font where the board's is missing or too small."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    import displayio


class Font:
    """All glyphs have one size, so the font also serves as the glyph last asked for."""

    dx = dy = shift_y = tile_index = 0

    def __init__(self, bitmap: displayio.Bitmap, width: int, height: int) -> None:
        self.bitmap = bitmap
        self.width = self.shift_x = width
        self.height = height

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.height

    def get_glyph(self, codepoint: int) -> Font:
        self.tile_index = codepoint - 32
        return self
