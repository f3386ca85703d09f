"""What is on the screen, and how many pixels a board would redraw to show it."""

from __future__ import annotations

from array import array
from ast import literal_eval
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import NamedTuple

Box = tuple[int, int, int, int]  # Left, top, right, bottom.
_TRANSPARENT = 0x1000000
_STRIP_PIXELS, _STRIP_COMMANDS = 256, 11  # displayio's buffer, and the bytes that aim it.
_TILES = 8  # Where the tiles start in a stand-in's `_cells`.


class Layer(NamedTuple):
    """One TileGrid."""

    x: int  # In display pixels.
    y: int
    scale: int
    sheet: tuple[int, int]  # The bitmap's width and height.
    tile: tuple[int, int]
    columns: int
    rows: int
    tiles: tuple[int, ...]
    colors: tuple[int | None, ...]  # None is transparent.
    is_font: bool  # The sheet is terminalio's.


class Sheet(NamedTuple):
    """A bitmap. Rows are whole bytes, leftmost pixel lowest. The built-in font has no data."""

    width: int
    height: int
    bits: int
    data: bytes


class _Grid(NamedTuple):
    cells: bytes
    parent: int
    sheet: Sheet
    colors: tuple[int | None, ...]
    renewed: bool  # Added since the last refresh.
    touched: int  # A bit for each tile written.
    painted: Box | None  # The part of its bitmap that was written.


class Picture:
    """The tree at one refresh, by the ids of its objects. It is worked out only on demand."""

    def __init__(self) -> None:
        self.groups: dict[int, tuple[bytes, int]] = {}  # Cells and parent.
        self.grids: dict[int, _Grid] = {}
        self.hidden: set[int] = set()  # Groups and grids that are in the tree but not drawn.
        self.meanings: list[bytes] = []  # What the firmware said of it, as Python literals.

    @cached_property
    def layers(self) -> dict[int, Layer]:
        origins: dict[int, tuple[int, int, int]] = {}
        for name, (raw, parent) in self.groups.items():
            x, y, scale = origins.get(parent, (0, 0, 1))
            cells = array("h", raw)
            origins[name] = x + cells[0] * scale, y + cells[1] * scale, scale * cells[2]
        layers = {}
        for name, grid in self.grids.items():
            left, top, scale = origins[grid.parent]
            cells = array("h", grid.cells)
            x, y, columns, width, height = cells[:5]
            tiles = tuple(cells[_TILES:])
            layers[name] = Layer(
                left + x * scale,
                top + y * scale,
                scale,
                (grid.sheet.width, grid.sheet.height),
                (width, height),
                columns,
                len(tiles) // columns,
                tiles,
                grid.colors,
                not grid.sheet.data,
            )
        return layers

    def changes(self, before: Picture) -> Iterator[Box]:
        """The areas that displayio would redraw. Those that overlap are each drawn."""
        removed: dict[int, list[Box]] = {}
        for name, grid in before.grids.items():
            if name in self.hidden or grid.parent in self.hidden:
                yield _area(before.layers[name])
            elif name not in self.grids or self.grids[name].renewed:
                owner = grid.parent
                while owner not in self.groups and owner in before.groups:
                    owner = before.groups[owner][1]
                removed.setdefault(owner, []).append(_area(before.layers[name]))
        for boxes in removed.values():  # A group keeps one box around all that it lost.
            yield reduce(_union, boxes)
        for name, grid in self.grids.items():
            layer = self.layers[name]
            area = _area(layer)
            if grid.renewed or name not in before.grids:
                yield area
            elif (old := _area(before.layers[name])) != area:
                both = _union(old, area)
                yield from [both] if _size(both) <= 2 * _size(area) else [old, area]
            elif parts := list(_written(grid, layer)):
                yield _area(layer, reduce(_union, parts))


class Panel:
    """Receives the stand-in display's description of each refresh."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.refreshes = 0
        self.scenes: list[str] = []  # Each that the game has gone to, such as "menus.home".
        self.power_on()

    def power_on(self) -> None:
        self.picture = self._before = Picture()
        self._whole = False
        self._sheets: dict[int, Sheet] = {}
        self._palettes: dict[int, tuple[int | None, ...]] = {}
        self._begin()

    def _begin(self) -> None:
        self._next = Picture()
        self._painted: dict[int, Box] = {}
        self._recolored: set[int] = set()
        self._touched: dict[int, int] = {}

    def _areas(self) -> Iterator[tuple[int, int]]:
        """The width and height of each area of the last refresh."""
        width, height = self.size
        boxes = [(0, 0, width, height)] if self._whole else self.picture.changes(self._before)
        for left, top, right, bottom in boxes:
            across, down = min(right, width) - max(left, 0), min(bottom, height) - max(top, 0)
            if across > 0 and down > 0:
                yield across, down

    @property
    def redrawn(self) -> int:
        return sum(across * down for across, down in self._areas())

    @property
    def sent(self) -> int:
        """The bytes of the last refresh: two a pixel, and commands for each strip of an area."""
        return sum(
            2 * across * down + _STRIP_COMMANDS * -(-down // max(1, _STRIP_PIXELS // across))
            for across, down in self._areas()
        )

    def on_bitmap(
        self, data: bytes, name: int, width: int, height: int, bits: int, *box: int
    ) -> None:
        self._sheets[name] = Sheet(width, height, bits, bytes(data))
        left, top, right, bottom = box or (0, 0, width, height)
        self._painted[name] = left, top, right, bottom

    def on_palette(self, data: bytes, name: int) -> None:
        colors = array("i", data)
        self._palettes[name] = tuple(None if color & _TRANSPARENT else color for color in colors)
        self._recolored.add(name)

    def on_touched(self, mask: bytes, name: int) -> None:
        self._touched[name] = int(mask, 16)

    def on_meaning(self, meaning: bytes) -> None:
        if meaning == b"('begin',)":  # A picture that ran out of heap is begun again.
            self._next.meanings = []
        elif meaning.startswith(b"('scene',"):
            self.scenes.append(literal_eval(meaning.decode())[1])
        else:
            self._next.meanings.append(meaning)

    def on_hidden(self, _: bytes, name: int) -> None:
        self._next.hidden.add(name)

    def on_group(self, cells: bytes, name: int, parent: int) -> None:
        self._next.groups[name] = cells, parent

    def on_grid(
        self, cells: bytes, renewed: int, name: int, parent: int, bitmap: int, palette: int
    ) -> None:
        self._next.grids[name] = _Grid(
            cells,
            parent,
            self._sheets[bitmap],
            self._palettes[palette],
            bool(renewed),
            -1 if palette in self._recolored else self._touched.get(name, 0),
            self._painted.get(bitmap),
        )

    def on_refresh(self, _: bytes, whole: int) -> None:
        self._before, self.picture, self._whole = self.picture, self._next, bool(whole)
        self.refreshes += 1
        self._begin()


def _written(grid: _Grid, layer: Layer) -> Iterator[Box]:
    """The changed parts of a grid that stayed where it was, in its own pixels."""
    width, height = layer.tile
    if grid.painted and layer.sheet == layer.tile and len(layer.tiles) == 1:
        yield grid.painted
    elif grid.painted:
        yield 0, 0, layer.columns * width, layer.rows * height
    for index in range(len(layer.tiles) if grid.touched else 0):
        if grid.touched >> index & 1:
            row, column = divmod(index, layer.columns)
            yield column * width, row * height, (column + 1) * width, (row + 1) * height


def _area(layer: Layer, part: Box | None = None) -> Box:
    whole = 0, 0, layer.columns * layer.tile[0], layer.rows * layer.tile[1]
    left, top, right, bottom = (edge * layer.scale for edge in part or whole)
    return layer.x + left, layer.y + top, layer.x + right, layer.y + bottom


def _union(one: Box, two: Box) -> Box:
    return min(one[0], two[0]), min(one[1], two[1]), max(one[2], two[2]), max(one[3], two[3])


def _size(box: Box) -> int:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])
