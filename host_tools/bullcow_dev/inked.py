"""What is drawn where, from the display tree alone, for the check of layouts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from bullcow.ui.paint import theme
from bullcow_host import art
from bullcow_host.simulator.board.layers import Layer

_TINTS = (theme.MARKS, theme.PEG_MARKS)
_OVERLAYS = (theme.WHEEL_MARKS, theme.SPOTS, theme.WIDE_SPOTS, theme.TINY)
_PICTURES = (theme.MASCOTS, theme.ICONS)


@dataclass(frozen=True)
class Box:
    """A rectangle in display pixels, without its right and bottom edges."""

    left: int
    top: int
    right: int
    bottom: int
    ink: int  # An index into theme.COLORS; 0 for art with colours of its own.

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def overlaps(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class Mark(Box):
    """A row of tiles. Its text is empty if it only adorns."""

    text: str
    sheet: int  # theme.FONT, theme.DIGITS and so on.


def inked(layers: list[Layer]) -> tuple[list[Box], list[Mark]]:
    """The boxes, and the marks that are neither tints nor under a notice."""
    boxes: list[Box] = []
    marks: list[Mark] = []
    notices = [layer.y for layer in layers if layer.colors[0] is not None]  # They are opaque.
    zoom = min((layer.scale for layer in layers), default=1)  # That of the whole screen.
    for layer in layers:
        sheet = theme.FONT if layer.is_font else _sheet_sizes().get((layer.sheet, layer.tile))
        box = _box(layer)
        if sheet is None:
            boxes.append(box)
        elif _is_tint(sheet, layer) or (layer.y in notices and layer.colors[0] is None):
            continue
        elif sheet == theme.FONT:
            text = "".join(chr(tile + 32) for tile in layer.tiles)
            _add_text(marks, Mark(**vars(box), text=text, sheet=sheet))
        else:
            adorns = (sheet in _PICTURES and not _is_avatar(sheet, layer)) or (
                sheet == theme.CHIPS and layer.scale > zoom
            )
            text = "" if adorns else f"tiles {layer.tiles} of sheet {sheet}"
            marks.append(Mark(**vars(box), text=text, sheet=sheet))
    texts = [_trimmed(mark) for mark in marks if mark.sheet == theme.FONT and mark.text.strip()]
    return boxes, texts + [mark for mark in marks if mark.sheet != theme.FONT]


def _is_avatar(sheet: int, layer: Layer) -> bool:
    return sheet == theme.ICONS and layer.tiles[0] in (*range(theme.MENU_ICONS), theme.ROBOT)


def _is_tint(sheet: int, layer: Layer) -> bool:
    """It lies over digits."""
    is_cell = theme.CELL <= layer.tiles[0] <= theme.NO_STAR
    return sheet in _OVERLAYS or (sheet in _TINTS and not is_cell)


def _add_text(marks: list[Mark], mark: Mark) -> None:
    """A Label has a layer for each letter, and is one mark."""
    last = marks[-1] if marks else None
    follows = last and (last.sheet, last.right, last.top) == (mark.sheet, mark.left, mark.top)
    if last and follows and len(mark.text) == 1:
        marks[-1] = replace(last, right=mark.right, text=last.text + mark.text)
    else:
        marks.append(mark)


def _trimmed(mark: Mark) -> Mark:
    pitch, text = (mark.right - mark.left) // len(mark.text), mark.text.strip()
    left = mark.left + pitch * mark.text.index(text)
    return replace(mark, left=left, right=left + pitch * len(text), text=text)


def _box(layer: Layer) -> Box:
    color = layer.colors[1] if len(layer.colors) == 2 else None
    return Box(
        layer.x,
        layer.y,
        layer.x + layer.columns * layer.tile[0] * layer.scale,
        layer.y + layer.rows * layer.tile[1] * layer.scale,
        theme.COLORS.index(color) if color in theme.COLORS else 0,
    )


@cache
def _sheet_sizes() -> dict[tuple[tuple[int, int], tuple[int, int]], int]:
    """Each sheet's number, by the sizes of its bitmap and of one tile. Any face is MASCOTS."""
    sizes = {}
    for path in art.FOLDER.glob("*.bin"):
        for number, tiles in enumerate(art.sheets(path.name)):
            width, height = len(tiles[0][0]), len(tiles[0])
            sizes[(width * len(tiles), height), (width, height)] = min(number, theme.MASCOTS)
    return sizes
