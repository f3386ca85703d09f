"""The files of the page's VM: the game as it is installed, and the host code that runs it."""

from __future__ import annotations

import ast
import importlib
import inspect
import json
from functools import cache
from pathlib import Path, PurePosixPath
from types import ModuleType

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


def _constants_for(source: str) -> dict[str, str]:
    """Stand-ins for the game's modules that `source` imports. An install has lost their numbers."""
    found = {}
    for line in ast.parse(source).body:
        if isinstance(line, ast.ImportFrom) and str(line.module).startswith("bullcow."):
            for alias in line.names:
                home = importlib.import_module(str(line.module))
                if not alias.name.isupper():
                    home = importlib.import_module(f"{line.module}.{alias.name}")
                numbers = [pair for pair in vars(home).items() if type(pair[1]) is int]
                found[home.__name__] = "".join(f"{name} = {value}\n" for name, value in numbers)
    return found


def _host() -> dict[str, bytes]:
    sources = {describe.__name__: inspect.getsource(describe)}
    sources |= _constants_for(sources[describe.__name__])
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
