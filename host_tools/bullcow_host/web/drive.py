"""The files of the page's VM: the game as it is installed, and the host code that runs it."""

from __future__ import annotations

import inspect
import json
from functools import cache
from pathlib import Path, PurePosixPath
from types import ModuleType

from bullcow.ui.paint import theme
from bullcow_host import boards, bundle, describe
from bullcow_host.bundle import compiler, layout
from bullcow_host.bundle.strip import strip
from bullcow_host.simulator.board import standins
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.web import vm

BOARD_FILE = str(Path(__file__).with_name("browser.py"))
ABSENT = ("nvm", "terminalio")  # The art has its own font.


@cache
def board() -> ModuleType:
    return boards.find(BOARD_FILE)


@cache
def installed() -> dict[str, bytes]:
    """Bytecode, or source where there is no compiler. The page calls the game by its own names."""
    source = bundle.files()
    return source if compiler.obstacle() else bundle.compiled(source, plain=True)


def files() -> dict[str, bytes]:
    """The game under drive/, and the rest under host/. `vm.machine` knows these places."""
    game = {
        path: data
        for path, data in installed().items()
        if path.startswith(f"{layout.GAME}/") and "/bullcow_boards/" not in path
    }
    game |= boards.chosen(board())
    content = {f"drive/{path}": data for path, data in game.items()}
    host = _host() if compiler.obstacle() else compiler.modules(_host())  # It starts sooner.
    content |= {f"host/{path}": data for path, data in host.items()}
    return {
        path: compiler.MICROPYTHON + data[1:] if path.endswith(".mpy") else data
        for path, data in content.items()
    }


def _host() -> dict[str, bytes]:
    # An install has its constants inlined, so the describer gets its own copy of the theme.
    sources = {module.__name__: inspect.getsource(module) for module in (describe, theme)}
    for package in (standins, vm):
        for path in sorted(Path(package.__path__[0]).glob("[a-z]*.py")):
            sources[f"{package.__name__}.{path.stem}"] = path.read_text("utf-8")
    for replaced in ("link", "start"):
        del sources[f"{standins.__name__}.{replaced}"]
    content = {
        name.replace(".", "/") + ".py": strip(text).encode() for name, text in sources.items()
    }
    for path_name in list(content):
        content |= {f"{up}/__init__.py": b"" for up in PurePosixPath(path_name).parents[:-1]}
    circuit = Circuit(board(), broken=ABSENT)
    setup = {
        "id": circuit.board_id,
        "pins": list(circuit.pins.names),
        "modules": circuit.modules,
        "saves": layout.SAVES,
        "saves_size": layout.SAVES_SIZE,
    }
    return content | {"setup.json": json.dumps(setup).encode()}
