"""Replaces upper-case whole-number constants by their values, across modules.

A named constant costs the board a global in each module that imports it, and a name that is
never freed. A name is replaced only if every binding of it in the module, in whatever scope,
gives the same number, so no scope can see another value. Anything else is left as written.
"""

from __future__ import annotations

import ast
import copy
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")
_SMALL = range(-(2**30), 2**30)  # Each use of a larger number would be an object in the heap.
_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Tuple, ast.Load)
_DEFINITIONS = (
    ast.Import,
    ast.ImportFrom,
    ast.Assign,
    ast.AugAssign,
    ast.FunctionDef,
    ast.ClassDef,
)
_SEE_OWN_NAMES = ("globals", "locals", "vars", "eval", "exec")
_SEE_NAMES_OF = ("getattr", "setattr", "delattr", "hasattr", "dir", "vars")

Values = dict[str, int]  # By the way that a module writes them: `GOLD`, `theme.GOLD`.


class _Module:
    """How a module binds its names."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.nodes = list(ast.walk(tree))
        functions = [node.body for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.blocks = [tree.body, *functions]  # What runs whenever its scope does.
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        for node in self.nodes:
            for name in _bound_by(node):
                self.bindings[name].append(node)
        self.imports: dict[ast.AST, str] = {}  # The dotted name of what each alias stands for.
        for line in (line for block in self.blocks for line in block):
            if isinstance(line, ast.ImportFrom) and not line.level:
                self.imports |= {alias: f"{line.module}.{alias.name}" for alias in line.names}
        self.values: Values = {}


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [(node.asname or node.name).partition(".")[0]]
    if isinstance(node, ast.arg):
        return [node.arg]
    name = getattr(node, "name", None)  # Of a function, a class or `except ... as`.
    return [name] if isinstance(name, str) else []


class _Inliner(ast.NodeTransformer):
    def __init__(self, values: Values) -> None:
        self._values = values

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            value = self._values.get(_spelling(node))
            if value is not None:
                number = ast.Constant(abs(value))
                return ast.UnaryOp(ast.USub(), number) if value < 0 else number
        return self.generic_visit(node)


def _spelling(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_spelling(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def _targets(line: ast.stmt) -> list[ast.expr]:
    if not isinstance(line, ast.Assign) or len(line.targets) > 1:
        return []
    return list(getattr(line.targets[0], "elts", line.targets))


def _assigned(line: ast.stmt, module: _Module) -> dict[ast.AST, int]:
    """The numbers in `A = 1`, `A, B = 1, A_BIT << 2` or `A, B = range(2)`, by target."""
    targets = _targets(line)
    if not targets or not all(_CONSTANT.fullmatch(_spelling(name)) for name in targets):
        return {}
    assert isinstance(line, ast.Assign)
    value = _Inliner(module.values).visit(copy.deepcopy(line.value))
    ranged = isinstance(value, ast.Call) and _spelling(value.func) == "range"
    parts = value.args if isinstance(value, ast.Call) and ranged else [value]
    if not all(isinstance(node, _ARITHMETIC) for part in parts for node in ast.walk(part)):
        return {}
    if ranged and "range" in module.bindings:
        return {}
    try:
        result = eval(ast.unparse(value), {})
        numbers = [result] if isinstance(line.targets[0], ast.Name) else list(result)
        if all(type(number) is int and number in _SMALL for number in numbers):
            return dict(zip(targets, numbers, strict=True))
    except (ArithmeticError, NameError, TypeError, ValueError):
        pass  # The board raises it, at this line.
    return {}


class Constants:
    """The constants of a program: `trees` holds its modules by dotted name.

    The one use that this cannot see is of a computed name, in a module found at run time.
    """

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._modules = {name: _Module(tree) for name, tree in trees.items()}
        self._exported: dict[str, Values] = {name: {} for name in trees}
        self._inspected = {name for pair in self._modules.items() for name in _inspected(*pair)}
        self._changed = {name for module in self._modules.values() for name in _changed(module)}
        # A constant may be made of others, so go round until no module finds a new one.
        while sum(self._learn(name, module) for name, module in self._modules.items()):
            pass

    def inline(self) -> None:
        """Change the trees in place, and drop the definitions that nothing can reach."""
        for module in self._modules.values():
            _Inliner(module.values).visit(module.tree)
        reached = self._reached()
        for module in self._modules.values():
            _drop_bindings(module, reached)
        inert = {name for name, module in self._modules.items() if _only_defines(module.tree)}
        for name, module in self._modules.items():
            _settle_imports(module, inert | set(_lineage(name)))

    def inline_into(self, tree: ast.Module) -> None:
        """The same for a script that imports the program's constants, and that nothing imports."""
        script = _Module(tree)
        while self._learn("__main__", script):
            pass
        _Inliner(script.values).visit(tree)
        _drop_bindings(script, set())
        _settle_imports(script, set())

    def _learn(self, name: str, module: _Module) -> bool:
        """Find what more is known of this module's names. Returns whether there was any."""
        if name in self._inspected:
            return False
        numbers: dict[ast.AST, int] = {}
        for line in module.tree.body:
            numbers |= _assigned(line, module)
        for alias, origin in module.imports.items():
            home, _, leaf = origin.rpartition(".")
            if leaf in self._exported.get(home, {}):
                numbers[alias] = self._exported[home][leaf]
        before = len(module.values)
        for word, bindings in module.bindings.items():
            values = {numbers.get(node) for node in bindings}
            origins = {module.imports.get(node, "") for node in bindings}
            if word in self._changed:
                continue
            if len(values) == 1 and (value := values.pop()) is not None:
                module.values[word] = value
            elif len(origins) == 1:
                offered = self._exported.get(origins.pop(), {})
                module.values |= {f"{word}.{key}": value for key, value in offered.items()}
        top = {node for line in module.tree.body for node in _binders(line)}
        self._exported[name] = {
            word: module.values[word]
            for word, bindings in module.bindings.items()
            if word in module.values and top.intersection(bindings)
        }
        return len(module.values) > before

    def _reached(self) -> set[str]:
        """The names that one module may still ask of another, after inlining."""
        names: set[str] = set()
        aliases = []
        for module in self._modules.values():
            for node in ast.walk(module.tree):
                if isinstance(node, ast.Attribute):
                    names.add(node.attr)
                elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                    names.add(node.value)
                elif isinstance(node, ast.alias):
                    bound = _bound_by(node)[0]
                    aliases.append((node.name, bound, bound in module.values))
        while (
            more := {name for name, bound, inlined in aliases if bound in names or not inlined}
            - names
        ):
            names |= more
        return names


def _inspected(name: str, module: _Module) -> Iterator[str]:
    """The modules whose names this one reads or writes wholesale."""
    origins: dict[str, set[str]] = defaultdict(set)
    for line in module.nodes:
        if isinstance(line, ast.Import | ast.ImportFrom):
            if getattr(line, "level", 0):
                raise ValueError(f"{name}, line {line.lineno}: write this import as absolute")
            home = f"{line.module}." if isinstance(line, ast.ImportFrom) else ""
            for alias in line.names:
                origins[alias.asname or alias.name].add(home + alias.name)
                if alias.name == "*":
                    yield from (name, home[:-1])
    for call in module.nodes:
        if isinstance(call, ast.Call):
            if _spelling(call.func) in _SEE_OWN_NAMES:
                yield name
            if _spelling(call.func) in _SEE_NAMES_OF and call.args:
                yield from origins[_spelling(call.args[0])]


def _changed(module: _Module) -> Iterator[str]:
    """The names that this module may set in another."""
    for node in module.nodes:
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            if _spelling(node.value) != "self":
                yield node.attr
        elif isinstance(node, ast.Call) and _spelling(node.func) in ("setattr", "delattr"):
            yield from (str(word.value) for word in node.args if isinstance(word, ast.Constant))


def _binders(line: ast.stmt) -> list[ast.AST]:
    return [*line.names] if isinstance(line, ast.ImportFrom) else [*_targets(line)]


def _drop_bindings(module: _Module, reached: set[str]) -> None:
    def needless(node: ast.AST) -> bool:
        return any(name in module.values and name not in reached for name in _bound_by(node))

    for block in module.blocks:
        for line in list(block):
            if isinstance(line, ast.ImportFrom):
                line.names = [alias for alias in line.names if not needless(alias)]
            elif isinstance(line, ast.Assign) and any(map(needless, _targets(line))):
                kept = [name for name in _targets(line) if not needless(name)]
                values = [module.values.get(_spelling(name)) for name in kept]
                if not kept:
                    block.remove(line)
                elif None not in values:
                    line.targets = [ast.Tuple(kept, ast.Store())]
                    line.value = ast.Tuple([ast.Constant(value) for value in values], ast.Load())


def _only_defines(tree: ast.Module) -> bool:
    return all(isinstance(line, _DEFINITIONS) for line in tree.body)


def _settle_imports(module: _Module, inert: set[str]) -> None:
    """An import that has no names left still loads its module, unless that is `inert`."""
    for block in module.blocks:
        for line in list(block):
            if isinstance(line, ast.ImportFrom) and line.module and not line.names:
                load = ast.parse(f"__import__({line.module!r})").body[0]
                place = block.index(line)
                block[place] = ast.copy_location(load, line)
                if inert.issuperset(_lineage(line.module)):
                    only = block is not module.tree.body and len(block) == 1
                    block[place : place + 1] = [ast.copy_location(ast.Pass(), line)] * only


def _lineage(name: str) -> list[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`."""
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]
