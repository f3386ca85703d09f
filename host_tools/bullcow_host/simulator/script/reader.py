"""Reads the screen as text, from the display tree alone: sheets, tiles, inks and positions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from bullcow.ui.paint import theme
from bullcow_host import art

if TYPE_CHECKING:
    from bullcow_host.simulator.board.layers import Layer

_AVATARS = dict(enumerate(("Star", "Fish", "Tree", "Heart", "Moon", "Cat", "Ghost", "Crown")))
_AVATARS[theme.ROBOT] = "Robot"
_WHEELS = (theme.NUMERALS, theme.LARGE_PEGS)
_CODES = (theme.DIGITS, theme.SPACED_DIGITS, theme.PEGS, *_WHEELS)
_CHIPS = (theme.CHIPS, theme.THIN_CHIPS)
_MARKS = (theme.MARKS, theme.PEG_MARKS)
_CELLS = dict(enumerate(".xxOO*-", theme.CELL))  # The notes' grid, then a star and none.
_MOST_PLACES = 5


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

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: Box) -> bool:
        """Whether the centre of `other` lies inside."""
        centre = (other.left + other.right) / 2
        return self.left <= centre < self.right and self.top <= other.middle < self.bottom

    def overlaps(self, other: Box) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True)
class Item(Box):
    """A row of tiles. Its text is empty if it is only a picture."""

    text: str
    sheet: int  # theme.FONT, theme.DIGITS and so on.


@dataclass(frozen=True)
class Entry:
    """The code being dialled, and the place under the cursor."""

    code: str
    place: int


class Reading:
    """What one moment's layers say."""

    def __init__(self, layers: Iterable[Layer]) -> None:
        self.boxes: list[Box] = []
        self.art: list[tuple[int | None, Layer]] = []  # Each layer, after its sheet.
        marks: list[Item] = []
        layers = list(layers)
        covered = [layer.y for layer in layers if _is_notice(layer)]
        layers = [
            layer
            for layer in layers
            if _is_notice(layer) or not (layer.y in covered and layer.sheet[1] > 2)
        ]
        self.alert = bool(covered)
        zoom = min((layer.scale for layer in layers), default=1)  # That of the whole screen.
        for layer in layers:
            sheet = theme.FONT if layer.is_font else _sheet_sizes().get((layer.sheet, layer.tile))
            self.art.append((sheet, layer))
            if sheet == theme.WHEEL_MARKS or (sheet in _MARKS and layer.tiles[0] not in _CELLS):
                continue  # Tints lie over digits, which the notes' grid also speaks of.
            if sheet is not None:
                marks += _rows(layer, sheet, zoom)
            elif layer.sheet[1] == 2:
                self.boxes.append(_box(layer))
        marks = [mark for mark in _join_letters(marks) if mark.text or mark.sheet != theme.FONT]
        self.items = [mark for mark in marks if mark.text]  # All that can be read.
        self.pictures = [mark for mark in marks if not mark.text]

    def lines(self) -> list[str]:
        """Top to bottom, with a side panel's lines after those that are beside it."""
        rest = self.items
        placed: list[tuple[float, str]] = []
        for panel in self._side_panels():
            inside = [item for item in rest if panel.holds(item)]
            rest = [item for item in rest if not panel.holds(item)]
            # The digits here are notes. Run together, they would pass for a code.
            words = (" ".join(map(_spaced, _spoken(line))) for line in group(inside))
            placed += [(panel.bottom, text) for text in words]
        placed += [(line[0].middle, _spell(_spoken(line))) for line in group(rest)]
        return [text for _, text in sorted(placed, key=lambda pair: pair[0]) if text]

    def selected(self) -> Item | None:
        """The label under a menu's cursor."""
        labels = [item for item in self.items if item.sheet == theme.FONT and self._lit(item)]
        return min(labels, key=lambda item: item.left, default=None)

    def entry(self) -> Entry | None:
        """The code entry, if one has the cursor."""
        for line in group([item for item in self.items if item.sheet in _WHEELS]):
            lit = [place for place, item in enumerate(line) if self._lit(item)]
            code = "".join(item.text for item in line)
            # Each wheel has a box. The digit notes have a cursor too, but no boxes.
            wheels = sum(self._lies_on(theme.SLATE, item) for item in line) + 1
            if len(lit) == 1 and len(code) == len(line) == wheels <= _MOST_PLACES:
                return Entry(code, lit[0])
        return None

    def _lit(self, item: Item) -> bool:
        return (item.ink == theme.NIGHT or item.sheet == theme.LARGE_PEGS) and self._lies_on(
            theme.GOLD, item
        )

    def _lies_on(self, ink: int, item: Item) -> bool:
        return any(box.ink == ink and box.holds(item) for box in self.boxes)

    def _side_panels(self) -> list[Box]:
        """Tall panels on the right of the screen, whose size the legend's box gives."""
        width = max((box.right for box in self.boxes), default=0)
        height = max((box.bottom for box in self.boxes), default=0)
        return [
            box
            for box in self.boxes
            if box.ink == theme.PANEL and box.left >= width / 3 and box.height >= height / 4
        ]


@cache
def _sheet_sizes() -> dict[tuple[tuple[int, int], tuple[int, int]], int]:
    """Each sheet's number, by the sizes of its bitmap and of one tile. Any face is MASCOTS."""
    sizes = {}
    for path in art.FOLDER.glob("*.bin"):
        for number, tiles in enumerate(art.sheets(path.name)):
            width, height = len(tiles[0][0]), len(tiles[0])
            sizes[(width * len(tiles), height), (width, height)] = min(number, theme.MASCOTS)
    return sizes


def _is_notice(layer: Layer) -> bool:
    """It is opaque, and hides the text on its line."""
    return layer.colors[0] is not None


def _box(layer: Layer) -> Box:
    color = layer.colors[1] if len(layer.colors) == 2 else None
    return Box(
        layer.x,
        layer.y,
        layer.x + layer.columns * layer.tile[0] * layer.scale,
        layer.y + layer.rows * layer.tile[1] * layer.scale,
        theme.COLORS.index(color) if color in theme.COLORS else 0,
    )


def _rows(layer: Layer, sheet: int, zoom: int) -> Iterator[Item]:
    box = _box(layer)
    height = layer.tile[1] * layer.scale
    for row in range(layer.rows):
        tiles = list(layer.tiles[row * layer.columns : (row + 1) * layer.columns])
        top = box.top + row * height
        # An enlarged chip is decoration.
        text = "" if sheet == theme.CHIPS and layer.scale > zoom else _text(sheet, tiles)
        yield Item(box.left, top, box.right, top + height, box.ink, text, sheet)


def _text(sheet: int, tiles: list[int]) -> str:
    if sheet == theme.FONT:
        return "".join(chr(tile + 32) for tile in tiles)
    if sheet in _CODES:
        return "".join(str(tile % theme.THIN) for tile in tiles)
    if sheet == theme.CHIPS and len(tiles) == 1:  # A legend, not an answer.
        return {theme.BULL_CHIP: "bull", theme.COW_CHIP: "cow"}.get(tiles[0], "")
    if sheet in _CHIPS:
        return f"{tiles.count(theme.BULL_CHIP)}B {tiles.count(theme.COW_CHIP)}C"
    if sheet in _MARKS:
        return "".join(_CELLS[tile] for tile in tiles)
    if sheet == theme.KEYS:
        return theme.KEY_NAMES[tiles[0]]
    if sheet == theme.ICONS:
        return " ".join(_AVATARS[tile] for tile in tiles if tile in _AVATARS)
    return "bullcow" if sheet == theme.LOGO else ""


def _join_letters(marks: list[Item]) -> list[Item]:
    """Make one item of a Label, which has a layer for each letter; trim the spaces off all text."""
    joined: list[Item] = []
    follows = None  # Where and how the next letter of the same word would be drawn.
    for mark in marks:
        letter = mark.sheet == theme.FONT and len(mark.text) == 1
        if letter and follows == (mark.left, mark.top, mark.bottom, mark.ink):
            joined[-1] = replace(joined[-1], right=mark.right, text=joined[-1].text + mark.text)
        else:
            joined.append(mark)
        follows = (mark.right, mark.top, mark.bottom, mark.ink) if letter else None
    return [_trim(mark) if mark.sheet == theme.FONT else mark for mark in joined]


def _trim(item: Item) -> Item:
    pitch = (item.right - item.left) // len(item.text)
    text = item.text.strip()
    left = item.left + pitch * item.text.index(text)
    return replace(item, left=left, right=left + pitch * len(text), text=text)


def group(items: list[Item]) -> list[list[Item]]:
    """Lines of items whose vertical centres agree, each from left to right."""
    lines: list[list[Item]] = []
    for item in sorted(items, key=lambda item: item.middle):
        first = lines[-1][0] if lines else None
        if first and item.middle - first.middle <= min(item.height, first.height) / 3:
            lines[-1].append(item)
        else:
            lines.append([item])
    return [sorted(line, key=lambda item: item.left) for line in lines]


def _spoken(line: list[Item]) -> list[Item]:
    """Beside a code or an answer an avatar says whose it is. Elsewhere it is decoration."""
    owned = any(item.sheet in (*_CODES, theme.CHIPS) for item in line)
    return [item for item in line if owned or item.sheet != theme.ICONS]


def _spaced(item: Item) -> str:
    small = item.sheet in _CODES and item.sheet not in _WHEELS  # Large numerals are a score.
    return " ".join(item.text) if small else item.text


def _spell(line: list[Item]) -> str:
    text = ""
    for index, item in enumerate(line):
        text += item.text if not index or _continues(line[index - 1], item) else " " + item.text
    return text


def _continues(before: Item, item: Item) -> bool:
    """Whether two neighbours are parts of one word or one code."""
    gap = item.left - before.right
    if item.sheet != before.sheet or item.sheet not in (*_CODES, theme.FONT):
        return False
    if item.sheet in _CODES and len(before.text) == len(item.text) == 1:
        return gap <= (item.right - item.left) * (2 if item.sheet in _WHEELS else 1)
    return gap <= 0
