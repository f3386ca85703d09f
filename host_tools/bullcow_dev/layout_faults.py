"""Finds text that is clipped, or that overlaps or touches something else."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from bullcow.ui.keys import PICK
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import FINGER, Layout
from bullcow_dev.inked import Box, Mark, inked
from bullcow_host.describe import Description
from bullcow_host.simulator.board.layers import Layer

# Both ends of the range, the boards, the phone, and both sides of each step between layouts.
SIZES = (
    *((160, 120), (160, 128), (207, 155), (208, 120), (240, 135), (320, 170), (480, 120)),
    *((160, 156), (240, 180), (240, 240), (240, 320), (320, 240), (480, 272), (480, 320)),
)
TOUCH_SIZES = ((240, 354), (240, 420), (320, 240), (480, 320))  # Phones, and the PyPortals.
_CELL = 14  # Of the notes' grid: 32 CSS pixels on a small phone.
# The blank logical pixels in a sheet's tiles: above the ink, right of it and below it.
_BLANK = {theme.FONT: (2, 1, 0), theme.NUMERALS: (0, 1, 0), theme.MASCOTS: (1, 1, 1)}
_BLANK |= dict.fromkeys((theme.MARKS, theme.PEG_MARKS), (1, 1, 1))  # As cells and stars.
_USUAL_BLANK = (0, 1, 1)
_TILE_HEIGHTS = {
    theme.FONT: 12,
    theme.NUMERALS: 16,
    theme.LARGE_PEGS: 16,
    theme.MASCOTS: 32,
    theme.LOGO: 28,
}
_DESCENDERS = set("gjpqy,;_()Q")


def _ink(item: Mark) -> Box:
    """Around the pixels that are drawn."""
    pixel = item.height / _TILE_HEIGHTS.get(item.sheet, 10)
    above, right, below = _BLANK.get(item.sheet, _USUAL_BLANK)
    if item.sheet == theme.FONT and not _DESCENDERS & set(item.text):
        below = 2
    top, bottom = item.top + round(above * pixel), item.bottom - round(below * pixel)
    return Box(item.left, top, item.right - int(right * pixel), bottom, item.ink)


def _grown(box: Box, across: int, down: int) -> Box:
    return Box(box.left - across, box.top - down, box.right + across, box.bottom + down, box.ink)


def _inside(inner: Box, outer: Box) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.top <= inner.top and inner.bottom <= outer.bottom


def faults(layers: list[Layer], width: int, height: int, touch: bool = False) -> Iterator[str]:
    screen, pixel = Box(0, 0, width, height, 0), Layout(width, height).halves // 2
    boxes, drawn = inked(layers)
    marks = [(mark.text or "a picture", _ink(mark), mark) for mark in drawn]
    for name, ink, mark in marks:
        if not _inside(ink, screen):
            yield f"{name!r} is clipped"
        for box in boxes:  # A thin one underlines or strikes out.
            thick = min(box.height, box.right - box.left) > 6 * pixel
            if mark.text and thick and ink.overlaps(box) and not _inside(ink, box):
                yield f"{name!r} crosses the edge of a box"
    for (name, ink, mark), (other, other_ink, other_mark) in combinations(marks, 2):
        # Words side by side need more than the one pixel that parts their letters.
        words = mark.sheet == other_mark.sheet == theme.FONT
        if ink.overlaps(other_ink):
            yield f"{name!r} overlaps {other!r}"
        elif (mark.text or other_mark.text) and _grown(ink, 2 * pixel if words else 1, 1).overlaps(
            other_ink
        ):
            yield f"{name!r} touches {other!r}"
    bottom = max(box.bottom for box in boxes)
    if not touch and not any(
        item.ink == theme.GOLD and item.bottom >= bottom - 2 * pixel for item in drawn
    ):
        yield "the bottom line names no key"


def small_targets(screen: Description, layout: Layout) -> Iterator[str]:
    """Those in which no square of a finger's size is clear of the targets that lie over them."""
    boxes = [Box(x, y, x + width, y + height, 0) for _, (x, y, width, height), _ in screen.targets]
    for index, (label, _, effect) in enumerate(screen.targets):
        box, over = boxes[index], boxes[index + 1 :]
        side = _CELL if screen.grid and effect[0] == PICK else FINGER
        squares = (
            Box(x, y, x + side, y + side, 0)
            for x in range(max(0, box.left), min(box.right, layout.width) - side + 1)
            for y in range(max(0, box.top), min(box.bottom, layout.height) - side + 1)
        )
        if not any(not any(map(square.overlaps, over)) for square in squares):
            yield f"the target {label or effect!r} is too small for a finger"
