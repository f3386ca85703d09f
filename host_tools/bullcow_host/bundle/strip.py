"""Drops what a board has no use for: comments, docstrings, types and the imports for types.

Every statement keeps its line number, so a traceback from a board matches the source.
"""

from __future__ import annotations

import ast
from itertools import takewhile
from typing import TypeGuard


class _Stripper(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = [getattr(node, field, None) for field in ("body", "finalbody")]
        filled = [(block, block[0]) for block in blocks if isinstance(block, list) and block]
        super().generic_visit(node)
        for block, first in filled:
            if not block and not isinstance(node, ast.Module):
                block.append(ast.copy_location(ast.Pass(), first))
        return node


def strip(source: str) -> str:
    """Return source that does the same with less to parse."""
    return unparse(parse(source), source)


def parse(source: str, path: str = "<source>") -> ast.Module:
    tree: ast.Module = _Stripper().visit(ast.parse(source, path))
    return tree


def unparse(tree: ast.Module, source: str) -> str:
    """Write `tree` on the lines that it had in `source`. Opening comments stay: licences."""
    packed = ast.unparse(tree)
    written = _statements(ast.parse(packed))
    wanted = {new.lineno: old.lineno for old, new in zip(_statements(tree), written, strict=True)}
    swaps = {line.lineno: line.value.col_offset for line in written if _is_swap(line)}
    lines = list(takewhile(lambda line: line.startswith("#"), source.splitlines()))
    for number, line in enumerate(packed.splitlines(), 1):
        if number in swaps:  # In brackets, the compiler would build a tuple.
            raw, bracket = line.encode(), swaps[number]
            line = (raw[:bracket] + raw[bracket + 1 : -1]).decode()
        code = line.lstrip(" ")
        if code:
            lines += [""] * (wanted.get(number, 0) - 1 - len(lines))
            lines.append(" " * ((len(line) - len(code)) // 4) + code)
    return "\n".join(lines) + "\n"


def _is_swap(line: ast.stmt) -> TypeGuard[ast.Assign]:
    """Whether this is as in `a, b = b, a`."""
    if not isinstance(line, ast.Assign) or line.lineno != line.end_lineno:
        return False
    return isinstance(line.value, ast.Tuple) and len(line.value.elts) > 1


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
