"""Gathers the files of an install from the installed packages, with no network."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from types import ModuleType

import bullcow
from bullcow_host import boards
from bullcow_host.bundle import launchers, layout, libraries, manifest, strip
from bullcow_host.bundle.constants import Constants
from bullcow_host.errors import CommandError

_TEXT_DISTRIBUTION = "adafruit-circuitpython-display-text"
_TEXT_PACKAGE = "adafruit_display_text"
_TEXT_MODULES = ("__init__.py", "label.py")
_TOUCH_DISTRIBUTION = "adafruit-circuitpython-touchscreen"
_TOUCH_MODULE = "adafruit_touchscreen"
_TOOLS_ONLY = ("NAME", "BOARD_IDS", "USB_ID", "CHIP", "CIRCUITPYTHON")  # They would only take heap.
_DATA_FOLDERS = ("art", "books")
_MARKER_TEXT = b"`bullcow flash` manages this folder. Keep your own files elsewhere.\n"


def files(stripped: bool = True) -> dict[str, bytes]:
    """The install as source: path from the drive's root -> content.

    Stripped, it is what `flash --source` writes and what `compiled` takes. Otherwise it is as
    written.
    """
    return dict(_rewritten()[0] if stripped else _as_written())


@cache
def touch_library() -> dict[str, bytes]:
    """What a board with a resistive screen needs besides `files`."""
    module = f"{_TOUCH_MODULE}.py"
    source = _installed(_TOUCH_DISTRIBUTION, module).read_text("utf-8")
    tree = strip.parse(source, module)
    libraries.drop_typing(tree)
    licence = _installed(_TOUCH_DISTRIBUTION, "LICENSE").read_text("utf-8")
    return {
        f"{layout.LIBRARIES}/{module}": strip.unparse(tree, source).encode(),
        f"{layout.LIBRARIES}/{_TOUCH_MODULE}_LICENSE.txt": licence.encode(),
    }


def for_board(board: ModuleType) -> dict[str, bytes]:
    """What this board needs besides `files`."""
    return boards.chosen(board) | (touch_library() if board.TOUCH_PINS else {})


def script(source: str) -> str:
    """A script for the installed game, whose constants are no longer there to import."""
    tree = strip.parse(source)
    _rewritten()[1].inline_into(tree)
    return strip.unparse(tree, source)


def with_manifest(content: dict[str, bytes]) -> dict[str, bytes]:
    """The same files with a manifest that describes them."""
    unlisted = (*layout.LAUNCHERS, layout.MANIFEST)
    listed = {path: data for path, data in content.items() if path not in unlisted}
    return content | {layout.MANIFEST: manifest.write(bullcow.VERSION, listed)}


@cache
def _as_written() -> dict[str, bytes]:
    content = {layout.MARKER: _MARKER_TEXT}
    for path, source in _sources():
        is_text = path.endswith((".py", "/LICENSE.txt"))  # Line endings differ between checkouts.
        content[path] = source.read_text("utf-8").encode() if is_text else source.read_bytes()
    content[f"{layout.BOARDS}/__init__.py"] = b""
    for name, board in boards.supported().items():
        content[f"{layout.BOARDS}/{name}.py"] = boards.source(board, _TOOLS_ONLY)
    content[layout.LAUNCHER] = launchers.sealed(content.pop(f"{layout.GAME}/launcher.py"))
    return with_manifest(content)


@cache
def _rewritten() -> tuple[dict[str, bytes], Constants]:
    content = dict(_as_written())
    content[layout.LAUNCHER] = launchers.unsealed(content[layout.LAUNCHER])
    code = {path: data.decode() for path, data in content.items() if path.endswith(".py")}
    trees = {path: strip.parse(text, path) for path, text in code.items()}

    def within(folder: str) -> dict[str, ast.Module]:
        return {_module(path): trees[path] for path in trees if path.startswith(f"{folder}/")}

    text = within(f"{layout.LIBRARIES}/{_TEXT_PACKAGE}")
    bundled = within(layout.LIBRARIES)
    game = {name: tree for name, tree in within(layout.GAME).items() if name not in bundled}
    libraries.trim([*text.values()], game.values())
    package, label = (tree for _, tree in sorted(text.items()))
    libraries.move_classes(package, label, _TEXT_PACKAGE)
    constants = Constants(game)
    constants.inline()
    content |= {path: strip.unparse(tree, code[path]).encode() for path, tree in trees.items()}
    content[layout.LAUNCHER] = launchers.sealed(content[layout.LAUNCHER])
    return with_manifest(content), constants


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _sources() -> Iterator[tuple[str, Path]]:
    folder = Path(bullcow.__path__[0])
    for source in sorted(folder.rglob("*")):
        path = source.relative_to(folder)
        hidden = any(part.startswith((".", "__pycache__")) for part in path.parts)
        data = path.parts[0] in _DATA_FOLDERS and source.is_file()
        if not hidden and (data or source.suffix in (".py", ".bin")):
            yield f"{layout.GAME}/{path.as_posix()}", source
    yield f"{layout.GAME}/LICENSE.txt", _installed("bullcow", "LICENSE")
    # Found by its metadata, since importing it would start Blinka's hardware detection.
    text = f"{layout.LIBRARIES}/{_TEXT_PACKAGE}"
    for name in _TEXT_MODULES:
        yield f"{text}/{name}", _installed(_TEXT_DISTRIBUTION, f"{_TEXT_PACKAGE}/{name}")
    yield f"{text}/LICENSE.txt", _installed(_TEXT_DISTRIBUTION, "LICENSE")


def _installed(distribution: str, ending: str) -> Path:
    # A checkout's leftover egg-info can come first, and its paths may lead nowhere.
    for found in metadata.distributions(name=distribution):
        for file in found.files or ():
            if file.match(ending) and (path := Path(file.locate())).is_file():
                return path
    raise CommandError(
        f"{ending} of the Python package {distribution} is missing.\n"
        f"Mend it with 'pip install --force-reinstall' of that package."
    )
