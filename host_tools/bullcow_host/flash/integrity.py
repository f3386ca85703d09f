"""Compares the files that a board reads with those that it should have."""

from __future__ import annotations

from bullcow_host.flash.console import Console
from bullcow_host.flash.manifest import Fingerprint

_BATCH = 16  # Paths in one call, which the board has to compile.


def differing(console: Console, expected: dict[str, Fingerprint]) -> list[str]:
    """The paths that are missing or different from the board's side. Needs the `facts` probe."""
    paths = sorted(expected)
    found = []
    for start in range(0, len(paths), _BATCH):
        found += console.call("fingerprints", paths[start : start + _BATCH])
    return [path for path, mark in zip(paths, found, strict=True) if mark != expected[path]]


def some(paths: list[str]) -> str:
    more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
    return ", ".join(paths[:3]) + more
