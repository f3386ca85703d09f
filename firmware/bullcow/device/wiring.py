"""Finds this board's file of constants, its pins and its display."""

from __future__ import annotations

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SMALLEST_DISPLAY = 160, 120


def _board_file(name: str) -> Any:
    return getattr(__import__("bullcow_boards." + name), name)


def pin(name: str) -> Any:
    """The pin of this name, or None for ""."""
    return getattr(board, name) if name else None


try:
    WIRING: Any = _board_file("chosen")  # What `--board` named, where the board's id cannot tell.
except ImportError:
    WIRING = _board_file(board.board_id)
DISPLAY: Any = getattr(board, "DISPLAY", None)
if WIRING.DISPLAY_PINS or WIRING.DVI_PINS or not DISPLAY:
    from bullcow.device import displays

    DISPLAY = displays.start(WIRING, [pin(name) for name in WIRING.DISPLAY_PINS + WIRING.DVI_PINS])


def display_fits() -> bool:
    """Whether the display is at least SMALLEST_DISPLAY."""
    return bool(DISPLAY.width >= SMALLEST_DISPLAY[0] and DISPLAY.height >= SMALLEST_DISPLAY[1])
