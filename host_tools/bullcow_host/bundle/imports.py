"""Gives the game's modules short paths, and adds `quick_import`, which loads them from there.

A board keeps the name, the dotted name and the path of each module that it has ever loaded. Moved,
a module costs it one short path, and packages cost nothing. Every line keeps its number.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from bullcow_host.bundle import layout, quick_import, strip

_PACKAGE = f"{layout.GAME}/__init__.py"
_HOOK = f"{layout.GAME}/quick_import.py"
_STAYING = (_PACKAGE, _HOOK, f"{layout.GAME}/shell/start.py")  # Launchers import the last by name.


def places(content: dict[str, bytes]) -> dict[str, str]:
    """Where each module's bytecode goes, by the path of its source."""
    ours = sorted(filter(layout.is_game_module, content)) if _PACKAGE in content else []
    moved = [path for path in ours if path not in _STAYING and not path.endswith("/__init__.py")]
    return {path: quick_import.place(index) for index, path in enumerate(moved)}


def hooked(content: dict[str, bytes]) -> dict[str, bytes]:
    """With `quick_import`, and without the packages that no module stays in."""
    if not (moved := places(content)):
        return content
    checksums = tuple(quick_import.checksum(_name(path)) for path in moved)
    if len(set(checksums)) < len(checksums):
        raise ValueError("two modules' names have one checksum: rename the newer")
    hook = strip.strip(Path(quick_import.__file__).read_text(encoding="utf-8"))
    changed = {path: content[path] + b"\n__loaded__(__name__)\n" for path in moved}
    changed[_HOOK] = f"{hook}\n_CHECKSUMS = {checksums}\ninstall()\n".encode()
    changed[_PACKAGE] = content[_PACKAGE] + f"\nimport {_name(_HOOK)}\n".encode()
    used = {path.rpartition("/")[0] + "/__init__.py" for path in _STAYING}
    return {
        path: data
        for path, data in (content | changed).items()
        if path in used or not (layout.is_game_module(path) and path.endswith("/__init__.py"))
    }


def stand_in(path: str) -> str:
    """What `redirected` calls a module. Compiled, that name is to be replaced by its place."""
    return "_at_" + _name(path).replace(".", "_")


@lru_cache(maxsize=1024)
def redirected(source: bytes, moved: frozenset[str]) -> bytes:
    """A module whose imports of the `moved` ones name them by `stand_in`."""
    tree = strip.parse(source.decode())
    _Redirect({_name(path): stand_in(path) for path in moved}).visit(tree)
    return strip.unparse(tree, source.decode()).encode()


def _name(path: str) -> str:
    return path.removesuffix(".py").replace("/", ".")


class _Redirect(ast.NodeTransformer):
    def __init__(self, stand_ins: dict[str, str]) -> None:
        self._stand_ins = stand_ins

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        return [ast.copy_location(statement, node) for statement in self._split(node)]

    def _split(self, node: ast.ImportFrom) -> Iterator[ast.stmt]:
        rest = []
        for alias in node.names:
            if module := self._stand_ins.get(f"{node.module}.{alias.name}"):
                yield ast.Import([ast.alias(module, alias.asname or alias.name)])
            else:
                rest.append(alias)
        if rest:
            yield ast.ImportFrom(
                self._stand_ins.get(str(node.module), node.module), rest, node.level
            )
