"""Keeps the short strings of passing modules from being interned, and so kept for good.

The compiler interns every string of up to ten characters. So these are made longer for it, and
put back in its output, where they are then plain constants that go when their module does.
"""

from __future__ import annotations

import ast
from collections import Counter
from functools import lru_cache

from bullcow_host.bundle import identifiers, layout

_LONGEST_INTERNED = 10
_PADDING = "\x01" * (_LONGEST_INTERNED + 1)
_PASSING = tuple(
    f"{layout.GAME}/{folder}/"
    for folder in ("scenes", "coach", "modes", "ui/parts", "saves", "core/solver", "core/records")
)
_MOST_USERS = 3  # A string that more modules hold is cheaper interned.


def chosen(content: dict[str, bytes]) -> dict[str, set[str]]:
    """The strings to treat so, by path. A name is interned anyway."""
    code = {path: content[path] for path in content if layout.is_game_module(path)}
    short = {path: {text for text, *_ in _short(source)} for path, source in code.items()}
    users = Counter(text for texts in short.values() for text in texts)
    interned = {name for source in code.values() for name in identifiers.read(source).every}
    interned.update(*(texts for path, texts in short.items() if not path.startswith(_PASSING)))
    return {
        path: {text for text in texts - interned if users[text] <= _MOST_USERS}
        for path, texts in short.items()
    }


def padded(source: bytes, texts: set[str]) -> bytes:
    lines = source.splitlines(keepends=True)
    for text, row, start, end in _short(source):
        if text in texts:
            lines[row] = lines[row][:start] + repr(text + _PADDING).encode() + lines[row][end:]
    return b"".join(lines)


def unpadded(bytecode: bytes, texts: set[str]) -> bytes:
    def constant(text: str) -> bytes:
        return bytes([5, len(text)]) + text.encode() + b"\0"  # Its type, length and characters.

    for text in texts:
        bytecode = bytecode.replace(constant(text + _PADDING), constant(text))
    return bytecode


@lru_cache(maxsize=1024)
def _short(source: bytes) -> list[tuple[str, int, int, int]]:
    """Each short string outside f-strings, with its row and columns, from the last to the first."""
    nodes = list(ast.walk(ast.parse(source)))
    formatted = {
        part for node in nodes if isinstance(node, ast.JoinedStr) for part in ast.walk(node)
    }
    found = [
        (node.value, node.lineno - 1, node.col_offset, node.end_col_offset or 0)
        for node in nodes
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and 0 < len(node.value) <= _LONGEST_INTERNED
        and node.value.isascii()
        and node.lineno == node.end_lineno
        and node not in formatted
    ]
    return sorted(found, key=lambda place: place[1:], reverse=True)
