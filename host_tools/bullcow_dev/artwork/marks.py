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
                tile[y][x] = ink or theme.TAN
        elif tint == theme.OUT and abs(x - right * (bottom - y) / bottom) <= pen / 2:
            tile[y][x] = ink or theme.RED
        elif shaded and abs(2 * x - right) > right / 2:
            tile[y][x] = theme.NIGHT * ((x + y) % 2)  # Shades a peg, and spares its digit.
    return tile


def _cell(width: int, height: int, shape: str, ink: int, radius: float) -> Picture:
    tile = blank(width, height)
    centre = (width - 2) // 2, (height - 2) // 2
    for y, x in product(range(height), range(width)):
        across, down = abs(x - centre[0]), abs(y - centre[1])
        if shape.endswith("cross"):
            tile[y][x] = ink * (across == down <= radius and (across or shape == "cross") > 0)
        else:
            hole = radius - 1.2 if shape == "ring" else -1
            tile[y][x] = ink * (hole < dist((x, y), centre) <= radius)
    return tile


def marks(width: int, height: int, large: bool) -> list[Picture]:
    """The tiles that `bullcow.ui.paint.theme` names, up to the dimmed digits."""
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
    tiles.append(_cell(width, height, "disc", theme.SLATE, 1.5 * zoom))
    return tiles + supposed(width, height, large)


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


def supposed(width: int, height: int, large: bool) -> list[Picture]:
    """The tints, and the cells for no and yes, as pencil: another ink, and other shapes."""
    pen, zoom, ink = 1 + large, 1.5 if large else 1, theme.SKY
    tints = [_tint(width, height, tint, pen, ink) for tint in range(theme.NOT_HERE, theme.HERE + 1)]
    tints[theme.OUT - 1] = [[*row[-2::-1], 0] for row in tints[theme.OUT - 1]]
    struck = blank(width, height)
    paste(struck, [[1] * (width - 1)] * pen, 0, (height - 1 - pen) // 2, ink)
    tints[theme.NOT_HERE - 1] = struck
    shapes = ("open cross", 2), ("ring", 3.2)
    cells = [_cell(width, height, shape, ink, radius * zoom) for shape, radius in shapes]
    dark = blank(width, height)
    paste(dark, tints[theme.OUT - 1], 0, 0, theme.RED)
    return [*tints, *cells, dark]


def spots(width: int, height: int, digits: list[Picture], large: bool) -> list[Picture]:
    """A blank, then blocks with each kind of cell cut out of them, and then each digit."""
    zoom = 1.5 if large else 1
    shapes = ("disc", 0), ("cross", 2), ("disc", 2.3), ("open cross", 2), ("ring", 2.3)
    holes = [_cell(width, height, shape, 1, radius * zoom) for shape, radius in shapes]
    for digit in digits:
        holes.append(blank(width, height))
        paste(holes[-1], digit, (width - 1 - len(digit[0])) // 2, 1)
    right, bottom = width - 1, height - 1 - large
    return [blank(width, height)] + [
        [
            [int(x < right and y < bottom and not hole[y][x]) for x in range(width)]
            for y in range(height)
        ]
        for hole in holes
    ]
