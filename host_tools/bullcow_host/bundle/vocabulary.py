"""The names of CircuitPython's interface, from circuitpython-stubs and the standard library."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_suffix(".txt")


class Vocabulary(NamedTuple):
    spare: list[str]  # Those that most images hold in ROM, and that no class of ours can inherit.
    every: frozenset[str]


@cache
def read() -> Vocabulary:
    _, spare, rest = (part.split() for part in PATH.read_text(encoding="ascii").split("\n\n"))
    return Vocabulary(spare, frozenset((*spare, *rest)))
