"""Draws the notes' marks: tints that lie over digits, the grid's cells, and the ladder's stars."""

from __future__ import annotations

from itertools import product
from math import dist

from bullcow.ui.paint import theme
from bullcow_dev.artwork.pictures import Picture, blank, paste, read


def _tint(width: int, height: int, tint: int, pen: int, ink: int = 0) -> Picture:
    """Each differs in shape as well as in colour. With an `ink`, it is of that alone."""
    tile = blank(width, height)
    right, bottom = width - 2, height - 1 - pen  # Of the digit beneath.
    shaded = width == height and tint in (theme.OUT, theme.NOT_HERE)  # A peg's tile is square.
    for y, x in product(range(height), range(right + 1)):
        if y > bottom:
            if tint == theme.HERE or (tint == theme.IN and x // pen % 2 == 0):
                tile[y][x] = ink or theme.GREEN
            elif tint == theme.IN_ELSEWHERE and abs(2 * x - right) <= right / 2:
                tile[y][x] = theme.TAN
        elif tint == theme.OUT and abs(x - right * (bottom - y) / bottom) < 0.3 + pen / 2:
            tile[y][x] = ink or theme.RED
        elif shaded and abs(2 * x - right) > right / 2:
            tile[y][x] = theme.NIGHT * ((x + y) % 2)  # Shades a peg, and spares its digit.
    return tile


def _cell(width: int, height: int, shape: str, ink: int, radius: float) -> Picture:
    tile = blank(width, height)
    centre = (width - 2) // 2, (height - 2) // 2
    for y, x in product(range(height), range(width)):
        across, down = abs(x - centre[0]), abs(y - centre[1])
        if shape == "cross":
            tile[y][x] = ink * (across == down <= radius)
        else:
            tile[y][x] = ink * (dist((x, y), centre) <= radius)
    return tile


def marks(width: int, height: int, large: bool) -> list[Picture]:
    """The tiles that `bullcow.ui.paint.theme` names, up to the stars."""
    zoom = 1.5 if large else 1
    cells = (
        ("disc", theme.DIM, 0),
        ("cross", theme.DIM, 1.4),
        ("cross", theme.RED, 2),
        ("disc", theme.GREEN, 2.3),
        ("disc", theme.GREEN, 3.2),
    )
    tiles = [_tint(width, height, tint, 1 + large) for tint in range(theme.HERE + 1)]
    tiles += [_cell(width, height, shape, ink, radius * zoom) for shape, ink, radius in cells]
    star = read("stars")["large" if large else "small"]
    tiles.append(blank(width, height))
    paste(tiles[-1], star, 0, 0, theme.GOLD)
    return [*tiles, _cell(width, height, "disc", theme.SLATE, 1.5 * zoom)]


def wheel_marks(width: int, height: int) -> list[Picture]:
    """For OUT, IN and HERE, in one ink."""
    return [_tint(width, height, tint, 2, 1) for tint in (theme.OUT, theme.IN, theme.HERE)]


def dimmed(digits: list[Picture], large: bool) -> list[Picture]:
    """Tiles that cover each digit with a dim one, and then the same with a slash.

    In grey, red is as light as the digit, so this slash is pink.
    """
    width, height = len(digits[0][0]), len(digits[0])
    slash = _tint(width, height, theme.OUT, 1 + large, theme.PINK)
    tiles = []
    for out, digit in product((False, True), digits):
        tiles.append(blank(width, height))
        paste(tiles[-1], digit, 0, 0, theme.DIM)
        if out:
            paste(tiles[-1], slash, 0, 0)
    return tiles
