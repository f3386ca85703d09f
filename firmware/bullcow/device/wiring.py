"""Finds this board's file of constants, and its pins."""

from __future__ import annotations

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIRING: Any = getattr(__import__("bullcow_boards." + board.board_id), board.board_id)
DISPLAY: Any = getattr(board, "DISPLAY")  # noqa: B009 - the generic stubs do not list it.


def pin(name: str) -> Any:
    return getattr(board, name)
