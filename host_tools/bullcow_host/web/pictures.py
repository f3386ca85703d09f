"""The game's art and colours in the page's forms: SVG, PNG icons and CSS variables."""

from __future__ import annotations

import io
from itertools import groupby

from PIL import Image

from bullcow.ui.paint import theme
from bullcow_host import art
from bullcow_host.art import Picture

_INKS = ("NIGHT", "PANEL", "SLATE", "DIM", "WHITE", "GOLD", "RED", "WINE", "TAN", "BROWN", "GREEN")
_FIRST_LETTER = ord(" ")
_ICON_SHARE = 0.6  # Of an icon's side. A launcher's mask may cut off the rest.


def color(ink: int) -> str:
    return f"#{theme.COLORS[ink]:06x}"


def variables() -> str:
    return ":root{" + "".join(f"--{n.lower()}:{color(getattr(theme, n))};" for n in _INKS) + "}"


def text(words: str) -> str:
    """Words in the game's font, in the colour of the text around them."""
    glyphs = [_tile(theme.FONT, ord(letter) - _FIRST_LETTER) for letter in words]
    rows = [[ink for part in parts for ink in part] for parts in zip(*glyphs, strict=True)]
    return _svg(_trimmed(rows, keep_height=not words.isupper()), plain=True)


def numeral(digit: str) -> str:
    return _svg(_trimmed(_tile(theme.NUMERALS, int(digit))), plain=True)


def logo() -> str:
    return _svg(_trimmed(_tile(theme.LOGO, 0)))


def mascot(name: str) -> str:
    return _svg(_happy(getattr(theme, f"{name.upper()}_FACE")))


def icon(side: int) -> bytes:
    """The bull, as a square PNG."""
    face = _trimmed(_happy(theme.BULL_FACE))
    width, height = len(face[0]), len(face)
    inks = bytes(ink or theme.PANEL for row in face for ink in row)
    zoom = max(1, int(side * _ICON_SHARE / max(width, height)))
    bull = Image.frombytes("P", (width, height), inks).resize((width * zoom, height * zoom))
    image = Image.new("P", (side, side), theme.PANEL)
    image.paste(bull, ((side - bull.width) // 2, (side - bull.height) // 2))
    image.putpalette(b"".join(value.to_bytes(3, "big") for value in theme.COLORS))
    packed = io.BytesIO()
    image.save(packed, "PNG", optimize=True)
    return packed.getvalue()


def _tile(sheet: int, number: int) -> Picture:
    return art.sheets("large.bin")[sheet][number]


def _happy(face: int) -> Picture:
    return _tile(theme.MASCOTS + face + theme.HAPPY, 0)


def _trimmed(picture: Picture, keep_height: bool = False) -> Picture:
    rows = [y for y, row in enumerate(picture) if keep_height or any(row)]
    columns = [x for x, column in enumerate(zip(*picture, strict=True)) if any(column)]
    return [row[columns[0] : columns[-1] + 1] for row in picture[rows[0] : rows[-1] + 1]]


def _svg(picture: Picture, plain: bool = False) -> str:
    """Each run of one ink is a stroke. A `plain` picture takes the colour of the text."""
    strokes: dict[int, str] = {}
    for y, row in enumerate(picture):
        x = 0
        for ink, run in groupby(row):
            length = len(list(run))
            if ink:
                strokes[ink] = strokes.get(ink, "") + f"M{x} {y}h{length}"
            x += length
    paths = "".join(
        f'<path stroke="{"currentColor" if plain else color(ink)}" d="{path}"/>'
        for ink, path in strokes.items()
    )
    width, height = len(picture[0]), len(picture)
    size = f'width="{width}" height="{height}" viewBox="0 -.5 {width} {height}"'
    return f'<svg aria-hidden="true" {size}>{paths}</svg>'
