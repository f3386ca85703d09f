"""Adds `quick_import` to an install. Every line of the rest keeps its number."""

from __future__ import annotations

from pathlib import Path

from bullcow_host.bundle import layout
from bullcow_host.bundle.strip import strip

_PACKAGE = f"{layout.GAME}/__init__.py"
_HOOK = Path(__file__).with_name("quick_import.py")


def quickened(content: dict[str, bytes]) -> dict[str, bytes]:
    if _PACKAGE not in content:
        return content
    ours = filter(layout.is_game_module, content)
    changed = {path: content[path] + b"\n__loaded__(__name__)\n" for path in ours}
    changed[_PACKAGE] = content[_PACKAGE] + f"\nimport {layout.GAME}.{_HOOK.stem}\n".encode()
    changed[f"{layout.GAME}/{_HOOK.name}"] = strip(_HOOK.read_text(encoding="utf-8")).encode()
    return content | changed
