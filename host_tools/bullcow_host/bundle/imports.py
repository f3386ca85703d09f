"""Gives the game's modules numbers, and adds `quick_import`, which loads them by those.

A board keeps the name, the dotted name and the path of each module that it has ever loaded. By
number, modules and packages cost it no name. Every line keeps its number.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from bullcow_host.bundle import layout, quick_import, strip, vocabulary

_PACKAGE = f"{layout.GAME}/__init__.py"
_HOOK = f"{layout.GAME}/quick_import.py"
_STAYING = (_PACKAGE, _HOOK, f"{layout.GAME}/shell/start.py")  # Launchers import the last by name.


def numbers(content: dict[str, bytes]) -> dict[str, int]:
    """Of the modules that move, by the path of their source."""
    ours = sorted(filter(layout.is_game_module, content)) if _PACKAGE in content else []
    moved = [path for path in ours if path not in _STAYING and not path.endswith("/__init__.py")]
    return {path: number for number, path in enumerate(moved, 1)}


def places(content: dict[str, bytes]) -> dict[str, str]:
    """Where their bytecode goes."""
    moved = numbers(content).items()
    return {path: "/".join(quick_import.place(number)) + ".mpy" for path, number in moved}


def labels(content: dict[str, bytes]) -> dict[str, str]:
    """What a traceback calls their files: names that are in ROM."""
    return dict(zip(numbers(content), vocabulary.read().spare, strict=False))


def hooked(content: dict[str, bytes]) -> dict[str, bytes]:
    """With `quick_import`, and without the packages that no module stays in."""
    if not (moved := numbers(content)):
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


@lru_cache(maxsize=1024)
def redirected(source: bytes, moved: tuple[tuple[str, int], ...]) -> bytes:
    """A module whose imports of the `moved` ones give their numbers."""
    tree = strip.parse(source.decode())
    _Redirect({_name(path): number for path, number in moved}).visit(tree)
    return strip.unparse(tree, source.decode()).encode()


def _name(path: str) -> str:
    return path.removesuffix(".py").replace("/", ".")


class _Redirect(ast.NodeTransformer):
    def __init__(self, numbers: dict[str, int]) -> None:
        self._numbers = numbers

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        return [ast.copy_location(statement, node) for statement in self._split(node)]

    def _split(self, node: ast.ImportFrom) -> Iterator[ast.stmt]:
        rest = []
        for alias in node.names:
            if number := self._numbers.get(f"{node.module}.{alias.name}"):
                load = f"__import__({quick_import.MOVED!r}, None, None, None, {number})"
                yield ast.parse(f"{alias.asname or alias.name} = {load}").body[0]
            else:
                rest.append(alias)
        if rest:
            number = self._numbers.get(str(node.module), 0)
            yield ast.ImportFrom(quick_import.MOVED if number else node.module, rest, number)
