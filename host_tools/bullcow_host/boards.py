"""The supported boards, which are the files in `bullcow_boards`, and a user's own board file.

A board is a module of constants, with the optional ones filled in. Its `__name__` is its id.
"""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path
from types import ModuleType

import bullcow_boards
from bullcow_host import board_file
from bullcow_host.errors import InputError

CHOSEN = "bullcow/lib/bullcow_boards/chosen.py"  # On a drive, this outranks `board.board_id`.
_LONGEST_FILE = 64 * 1024


def supported() -> dict[str, ModuleType]:
    """Each board that comes with the game, by its id."""
    return dict(_supported())


def find(board: str | ModuleType) -> ModuleType:
    """The board with this id, or the one that this FILE.py describes. A board is itself."""
    if isinstance(board, ModuleType):
        return board
    if board in _supported():
        return _supported()[board]
    if not board.lower().endswith(".py") and os.path.basename(board) == board:
        raise InputError(
            f"unknown board {board!r}. Use one of {', '.join(_supported())}, "
            "or your own FILE.py (docs/boards.md)."
        )
    try:
        with open(board, "rb") as file:
            content = file.read(_LONGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"cannot read the board file {board}: {error.strerror}.") from None
    if len(content) > _LONGEST_FILE:
        raise InputError(f"{board} is too long to be a board file. See docs/boards.md.")
    return parse(content, board)


def parse(content: bytes, origin: str) -> ModuleType:
    """The board that a file's content describes. Errors call the file `origin`."""
    return _module(f"own-{Path(origin).stem}", board_file.read(content, origin))


def sized(width: int, height: int, like: str = "pybadge", touch: bool = False) -> ModuleType:
    """A virtual board with a display of any size, even one that the game refuses."""
    changes = {"NAME": f"{width}x{height}", "BOARD_IDS": (), "WIDTH": width, "HEIGHT": height}
    changes |= {"TOUCH": True} if touch else {}
    return _module(f"{width}x{height}", constants(find(like)) | changes)


def constants(board: ModuleType) -> board_file.Constants:
    return {name: value for name, value in vars(board).items() if name.isupper()}


def add_ons(board_id: str) -> list[str]:
    """The supported boards that are this CircuitPython board with a screen fitted."""
    boards = _supported().items()
    return [name for name, board in boards if board_id in board.BOARD_IDS and name != board_id]


def chosen(board: ModuleType) -> dict[str, bytes]:
    """What an install needs for this board: CHOSEN, unless `board.board_id` names its file."""
    if board.__name__ in _supported() and board.__name__ in board.BOARD_IDS:
        return {}
    return {CHOSEN: source(board)}


def source(board: ModuleType, without: Collection[str] = ()) -> bytes:
    """A board's file as it is installed: with every constant, so the firmware needs no defaults."""
    kept = (item for item in constants(board).items() if item[0] not in without)
    return "".join(f"{name} = {value!r}\n" for name, value in kept).encode()


@cache
def _supported() -> dict[str, ModuleType]:
    found = {}
    for path in sorted(Path(bullcow_boards.__path__[0]).glob("[a-z]*.py")):
        values = board_file.read(path.read_bytes(), path.name)
        values["BOARD_IDS"] = values["BOARD_IDS"] or (path.stem,)
        found[path.stem] = _module(path.stem, values)
    return found


def _module(name: str, values: board_file.Constants) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(values)
    return module
