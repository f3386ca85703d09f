"""Writes the installed `bullcow.shell.names`, whose docstring says why."""

from __future__ import annotations

import ast

from bullcow_host.bundle import layout

PATH = f"{layout.GAME}/shell/names.py"
# What the scenes with the least heap to spare load anyway, so that none of it is wasted on them.
_FOLDERS = (
    "core",
    "core/game",
    "core/reasoner",
    "core/records",
    "core/solver",
    "modes",
    "ui",
    "ui/paint",
    "coach",
    "coach/words",
    "scenes",
    "scenes/coach",
    "scenes/menus",
    "scenes/play",
)
_BATCH = 100  # Names to a function, so that none needs a large block of the heap.
_LONGEST_INTERNED = 10  # The compiler interns strings of up to this length.


def mentions(content: dict[str, bytes]) -> list[str]:
    """A suffix for each attribute, definition, parameter and short string in those folders."""
    found = set()
    for path, source in content.items():
        folder = path.removeprefix(f"{layout.GAME}/").rpartition("/")[0]
        if path.endswith(".py") and folder in _FOLDERS:
            for node in ast.walk(ast.parse(source)):
                match node:
                    case (
                        ast.Attribute(attr=name)
                        | ast.FunctionDef(name=name)
                        | ast.ClassDef(name=name)
                        | ast.arg(arg=name)
                    ):
                        found.add(f".{name}")
                    case ast.Constant(value=str(text)) if len(text) <= _LONGEST_INTERNED:
                        found.add(f"[{text!r}]")
    return sorted(found)


def filled(content: dict[str, bytes]) -> dict[str, bytes]:
    """The install, with functions that mention each name and are never called."""
    if PATH not in content:
        return content
    found = mentions(content)
    batches = ("".join(found[first : first + _BATCH]) for first in range(0, len(found), _BATCH))
    return content | {PATH: "".join(f"lambda _: _{batch}\n" for batch in batches).encode()}
