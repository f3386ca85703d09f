"""Builds the firmware's art files: `python -m bullcow_dev.artwork.sheets`.

A file is the sheets of `bullcow.ui.paint.theme` in order. Each is four bytes (tile width, tile
height, tiles, bits per pixel) and then its rows, with the first pixel in the lowest bits.
"""

from __future__ import annotations

from itertools import product
from math import dist

from bullcow.ui.paint import theme
from bullcow_dev.artwork.marks import dimmed, marks, spots, wheel_marks
from bullcow_dev.artwork.pictures import Picture, blank, enlarge, letter, paste, read
from bullcow_host.art import FOLDER

_ASCII = [chr(code) for code in range(32, 127)]
_MOODS = ("calm", "happy", "sad")


def _grid(first: int, last: int, lines: int) -> list[int]:
    """`lines` positions from `first` to `last`, symmetrical about the middle."""
    half = [first + round((last - first) * line / (lines - 1)) for line in range((lines + 1) // 2)]
    return half + [first + last - position for position in reversed(half[: lines // 2])]


def _logo(zoom: float) -> Picture:
    width, height, pen = int(12 * zoom), int(22 * zoom), round(3 * zoom)
    columns = _grid(0, width - pen - round(zoom), 5)
    rows = _grid(0, height - pen, 7)
    logo = blank(int(88 * zoom), int(28 * zoom))
    for index, character in enumerate("BULLCOW"):
        glyph = letter(character, (width, height), columns, rows, pen)
        left = index * width + int(3 * zoom) * (index > 3)
        top = int(3 * zoom) * (index % 2)
        face, shadow = (theme.RED, theme.WINE) if index < 4 else (theme.TAN, theme.BROWN)
        paste(logo, glyph, left + 1, top + int(2 * zoom), shadow)
        paste(logo, glyph, left, top, face)
    return logo


def _pegs(size: int, digits: list[Picture], rimmed: bool = False) -> list[Picture]:
    """Discs with the digits 1 to 6 on them, after a blank, so that a peg's tile is its digit."""
    pegs = [blank(size, size)]
    centre = (size - 2) / 2
    for ink, digit in zip(theme.PEG_INKS[1:], digits, strict=True):
        peg = blank(size, size)
        for y, x in product(range(size - 1), repeat=2):
            reach = dist((x, y), (centre, centre)) - centre
            if reach <= 0.5:  # A large peg has a dark rim, which shows it on a gold cursor.
                peg[y][x] = theme.NIGHT if rimmed and reach > -0.5 else ink
        left, top = (size - 1 - len(digit[0])) // 2, (size - 1 - len(digit)) // 2
        paste(peg, digit, left, top, theme.NIGHT)
        pegs.append(peg)
    return pegs


def _digits(width: int, height: int, pen: int) -> list[Picture]:
    columns, rows = _grid(0, width - pen, 5), _grid(0, height - pen, 7)
    return [letter(digit, (width, height), columns, rows, pen) for digit in "0123456789"]


def _thin_digits(width: int, large: bool) -> list[Picture]:
    """Centred in tiles of this width, with enough air between them that they read as no number."""
    across, down, pen = (8, 13, 2) if large else (5, 9, 1)
    columns = _grid((width - 1 - across) // 2, (width - 1 + across) // 2 - pen, 5)
    size = width, 15 if large else 10
    return [letter(digit, size, columns, _grid(0, down - pen, 7), pen) for digit in "0123456789"]


def _keys() -> list[Picture]:
    """Each key's picture, cut into tiles."""
    width = 12
    return [
        [row[left : left + width] for row in picture]
        for picture in read("keys").values()
        for left in range(0, len(picture[0]), width)
    ]


def _large_keys() -> list[Picture]:
    """Enlarging would blur the letters on the round buttons, so those are drawn anew."""
    keys = [enlarge(picture) for picture in _keys()]
    for name in "ABXY":
        cut = blank(18, 15)
        paste(cut, letter(name, (7, 9), _grid(0, 6, 5), _grid(0, 8, 7), 1), 5, 3)
        keys[theme.KEY_NAMES.split(",").index(name)] = [
            [int(dist((x, y), (8, 7)) <= 7.4 and not cut[y][x]) for x in range(18)]
            for y in range(15)
        ]
    return keys


def _drawn(name: str, large: bool) -> list[Picture]:
    """A file's pictures. Enlarging loses a small one's details, so most have a large twin."""
    if not large:
        return list(read(name).values())
    twins = read("large_" + name)
    return [twins.get(key) or enlarge(picture) for key, picture in read(name).items()]


def _signs(chips: list[Picture], large: bool) -> list[Picture]:
    signs = _drawn("signs", large)
    paste(signs[theme.BULL_CHIP], chips[theme.BULL_CHIP], 0, 0)
    paste(signs[theme.COW_CHIP], chips[theme.COW_CHIP], 4 if large else 3, 0)
    return signs


def sheets(large: bool) -> list[list[Picture]]:
    """Each sheet's tiles."""
    faces = read("mascots")
    mascots = [faces[f"{name}_{mood}"] for name in ("bull", "cow") for mood in _MOODS]
    chips, icons, thin_chips = (_drawn(name, large) for name in ("chips", "icons", "thin_chips"))
    tiny = list(read("tiny").values())
    if not large:
        return [
            [_logo(1)],
            list(read("digits").values()) + _thin_digits(8, large) + [blank(8, 10)],
            [letter(c, (12, 16), _grid(0, 8, 5), _grid(0, 13, 7), 3) for c in "0123456789"],
            chips,
            icons,
            _keys(),
            _pegs(10, list(read("pegs").values())),
            _pegs(
                16,
                [[row[:7] for row in digit[:9]] for digit in [*read("digits").values()][1:7]],
                rimmed=True,
            ),
            marks(8, 10, large) + dimmed(list(read("digits").values()), large),
            marks(10, 10, large),
            wheel_marks(16, 18),
            [*_thin_digits(10, large), blank(10, 10)],
            thin_chips,
            *[spots(width, 10, _digits(5, 7, 1), large) for width in (8, 10)],
            tiny,
            [letter(c, (6, 12), [*range(5)], [*range(3, 12)], 1) for c in _ASCII],
            _drawn("animals", large),
            _signs(chips, large),
            *[[face] for face in mascots],
        ]
    digits = [letter(c, (12, 15), _grid(0, 8, 5), _grid(0, 12, 7), 2) for c in "0123456789"]
    return [
        [_logo(1.5)],
        digits + _thin_digits(12, large) + [blank(12, 15)],
        [letter(c, (18, 24), _grid(0, 12, 5), _grid(0, 20, 7), 4) for c in "0123456789"],
        chips,
        icons,
        _large_keys(),
        _pegs(15, _digits(6, 10, 2)[1:7]),
        _pegs(24, _digits(11, 15, 3)[1:7], rimmed=True),
        marks(12, 15, large) + dimmed(digits, large),
        marks(15, 15, large),
        wheel_marks(24, 27),
        [*_thin_digits(15, large), blank(15, 15)],
        thin_chips,
        *[spots(width, 15, _digits(7, 11, 2), large) for width in (12, 15)],
        [enlarge(picture) for picture in tiny],
        [letter(c, (9, 18), [0, 1, 3, 5, 6], [3, 4, 6, 8, 10, 12, 13, 15, 16], 2) for c in _ASCII],
        _drawn("animals", large),
        _signs(chips, large),
        *[[enlarge(face)] for face in mascots],
    ]


def _pack(tiles: list[Picture]) -> bytes:
    bits = 4 if any(ink > 1 for tile in tiles for row in tile for ink in row) else 1
    packed = bytes((len(tiles[0][0]), len(tiles[0]), len(tiles), bits))
    for rows in zip(*tiles, strict=True):
        pixels = [ink for row in rows for ink in row]
        number = sum(ink << bits * x for x, ink in enumerate(pixels))
        packed += number.to_bytes((len(pixels) * bits + 7) // 8, "little")
    return packed


def files() -> dict[str, bytes]:
    return {
        name: b"".join(map(_pack, sheets(name == "large.bin")))
        for name in ("small.bin", "large.bin")
    }


if __name__ == "__main__":
    for name, content in files().items():
        (FOLDER / name).write_bytes(content)
        print(f"{name}: {len(content)} bytes")
