"""Makes and recognises the launcher, the one file of the game outside its folder."""

from __future__ import annotations

import re
import zlib
from textwrap import indent
from types import ModuleType

from bullcow_host.bundle import layout

_SEAL = b"# bullcow launcher "
_BESIDE = b"BESIDE = True"
_NOTICE = re.compile(r"^( +)print\(", re.MULTILINE)
# As in device/wiring.py, which an incomplete install may lack.
_START_DISPLAY = """\
import board, busdisplay, busio, displayio, fourwire
displayio.release_displays()
busdisplay.BusDisplay(
    fourwire.FourWire(busio.SPI({0}, {1}), command={2}, chip_select={3}, reset={4}),
    {board.DISPLAY_INIT!r},
    width={board.WIDTH},
    height={board.HEIGHT},
    colstart={board.DISPLAY_OFFSET[0]},
    rowstart={board.DISPLAY_OFFSET[1]},
    rotation={board.DISPLAY_ROTATION},
    backlight_pin={5},
)
"""


def sealed(source: bytes) -> bytes:
    return source + _SEAL + b"%08x\n" % zlib.crc32(source)


def unsealed(launcher: bytes) -> bytes:
    return launcher[: -len(sealed(b""))]


def is_launcher(content: bytes) -> bool:
    """Whether this is the launcher of any version, unedited: its last line is its own checksum."""
    return content == sealed(unsealed(content))


def was_launcher(content: bytes) -> bool:
    """Whether this is a launcher, edited or not."""
    return is_launcher(content) or (_SEAL in content and layout.MANIFEST.encode() in content)


def was_beside(content: bytes) -> bool:
    """Whether this is the launcher for `flash --beside`, edited or not."""
    return was_launcher(content) and _BESIDE in content


def beside(launcher: bytes) -> bytes:
    """The launcher for `flash --beside`."""
    return sealed(unsealed(launcher).replace(b"BESIDE = False", _BESIDE))


def by_hand(launcher: bytes) -> bytes:
    """The launcher for `flash --zip`, which checks the size of every file."""
    return sealed(unsealed(launcher).replace(b"BY_HAND = False", b"BY_HAND = True"))


def with_display(launcher: bytes, board: ModuleType) -> bytes:
    """The launcher for a board whose display shows nothing until a program has started it."""
    pins = [f"getattr(board, {name!r})" if name else None for name in board.DISPLAY_PINS]
    start = _START_DISPLAY.format(*pins, board=board)
    source = unsealed(launcher).decode()
    return sealed(_NOTICE.sub(lambda notice: indent(start, notice[1]) + notice[0], source).encode())
