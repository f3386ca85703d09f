"""The supported boards: every module in `bullcow_boards`."""

from __future__ import annotations

import importlib
import pkgutil
from types import ModuleType

import bullcow_boards
from bullcow_host.errors import InputError


def supported() -> dict[str, ModuleType]:
    """Each board's module of constants, by its `board.board_id`."""
    names = sorted(module.name for module in pkgutil.iter_modules(bullcow_boards.__path__))
    return {name: importlib.import_module(f"bullcow_boards.{name}") for name in names}


def find(board_id: str) -> ModuleType:
    boards = supported()
    if board_id not in boards:
        raise InputError(f"unknown board {board_id!r}. Use one of {', '.join(boards)}.")
    return boards[board_id]
