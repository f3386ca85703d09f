"""Sorts a module's identifiers by who else might use them."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bullcow_host.bundle import layout

_FIELDS = ("id", "attr", "name", "asname", "arg")  # Where the syntax holds an identifier.
_NAME_LIST = re.compile(r"\w+|[a-z_]\w*(,? [a-z_]\w*)+")  # One name, or a namedtuple's "x y".
_AFFIX = re.compile(r"\w*[a-z]_(?=(%s|\{\})?$)|(?:^|(?<=^%s)|(?<=^\{\}))_[a-z]\w*$")


class Identifiers(NamedTuple):
    every: frozenset[str]
    defined: frozenset[str]  # By assignment, as a parameter, a function or a class.
    shared: frozenset[str]  # By which it can reach another module: attributes, keywords, imports.
    offered: frozenset[
        str
    ]  # By which another can reach it: parameters, and names of its top level.
    fixed: frozenset[str]  # Whose spelling matters as it runs.
    affixes: frozenset[str]  # Strings that may become part of a name, as in `"draw_" + kind`.
    opaque: bool  # It can use a name without spelling it.


@lru_cache(maxsize=1024)
def read(source: bytes) -> Identifiers:
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    strings = set(_strings(nodes))
    links = [node for node in nodes if isinstance(node, ast.Attribute | ast.keyword | ast.alias)]
    # A member of a class may override one that another module defines.
    members = [member for node in classes for member in _outside_functions(node)]
    parameters = [node for node in nodes if isinstance(node, ast.arg)]
    called = {_root(node.func) for node in nodes if isinstance(node, ast.Call)}
    every = _spelt(nodes)
    return Identifiers(
        every=every,
        defined=_spelt(filter(_defines, nodes)),
        shared=_spelt(links + members),
        offered=_spelt([*_outside_functions(tree), *parameters]),
        fixed=_spelt(node for node in classes if node.name.endswith("Error")).union(  # It is shown.
            _asked_of_the_platform(nodes),
            *(re.findall(r"\w+", text) for text in strings if _NAME_LIST.fullmatch(text)),
        ),
        affixes=frozenset(found[0] for text in strings if (found := _AFFIX.search(text))),
        opaque="*" in every or bool(called & {"eval", "exec", "globals", "locals"}),
    )


def _spelt(nodes: Iterable[ast.AST]) -> frozenset[str]:
    return frozenset(name for node in nodes for field in _FIELDS if (name := vars(node).get(field)))


def _defines(node: ast.AST) -> bool:
    if isinstance(node, ast.Name | ast.Attribute):
        return not isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from _outside_functions(child)


def _strings(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(value := node.value, str | bytes):
            yield value if isinstance(value, str) else value.decode("latin-1")


def _asked_of_the_platform(nodes: list[ast.AST]) -> Iterator[str]:
    """The attributes and keywords that go straight to a built-in, or to a module not the game's."""
    roots = set(dir(builtins))
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            if (vars(node).get("module") or alias.name).partition(".")[0] != layout.GAME:
                yield from alias.name.split(".")
                roots.add(alias.asname or alias.name.partition(".")[0])
    for node in nodes:
        if isinstance(node, ast.Attribute) and _root(node) in roots:
            yield node.attr
        elif isinstance(node, ast.Call) and _root(node.func) in roots:
            yield from _spelt(node.keywords)


def _root(node: ast.AST) -> str:
    """`a`, for `a.b.c`."""
    return _root(node.value) if isinstance(node, ast.Attribute) else getattr(node, "id", "")
