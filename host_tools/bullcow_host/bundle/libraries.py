"""Drops the parts of a bundled library that the game cannot reach, or seldom does."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Sequence


def trim(library: Sequence[ast.Module], program: Iterable[ast.Module]) -> None:
    """Remove in place each function, method and property whose name nothing mentions."""
    for tree in library:
        drop_typing(tree)
    outside = {name for tree in program for name in _mentions(tree)}
    classes = [line for tree in library for line in tree.body if isinstance(line, ast.ClassDef)]
    blocks = [*(tree.body for tree in library), *(line.body for line in classes)]
    optional = [line for block in blocks for line in block if _is_optional(line)]
    needed = outside | {
        name
        for block in blocks
        for line in block
        if line not in optional and line not in classes
        for name in _mentions(line)
    }
    while called := [line for line in optional if getattr(line, "name", "") in needed]:
        optional = [line for line in optional if line not in called]
        needed |= {name for line in called for name in _mentions(line)}
    for block in blocks:
        block[:] = [line for line in block if line not in optional]


def move_classes(package: ast.Module, user: ast.Module, name: str) -> None:
    """Move a package's classes into the one module that uses them, so that its functions load
    without them. `name` is the package's."""
    classes = [line for line in package.body if isinstance(line, ast.ClassDef)]
    imports = [line for line in package.body if isinstance(line, ast.ImportFrom)]
    package.body = [line for line in package.body if line not in classes]
    at = [getattr(line, "module", "") for line in user.body].index(name)
    user.body[at : at + 1] = [*imports, *classes]


def drop_typing(tree: ast.Module) -> None:
    """A board would search its drive for `typing` in vain, and then skip the block."""
    tree.body = [line for line in tree.body if not _imports_typing(line)]


def _imports_typing(line: ast.stmt) -> bool:
    return (
        isinstance(line, ast.Try)
        and getattr(line.body[0], "module", "") == "typing"
        and all(isinstance(handler.body[0], ast.Pass) for handler in line.handlers)
    )


def _is_optional(line: ast.stmt) -> bool:
    return isinstance(line, ast.FunctionDef) and not line.name.startswith("__")


def _mentions(tree: ast.AST) -> set[str]:
    """Attributes, imported and called names, and strings, which `getattr` may be given."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.alias):
            names.add(node.name)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            names.add(node.func.id)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.add(node.value)
    return names
