"""Gives the game's identifiers names that CircuitPython already has in ROM.

A board keeps every other name in its heap for good, and searches them all for each name that it
loads. A name is replaced by its spelling alone, and alike wherever it could mean the same thing, so
no type or scope need be known. It stays if anything but the game's own code might use it.
"""

from __future__ import annotations

import builtins
import re
from collections import Counter
from pathlib import Path

from bullcow_host.bundle import identifiers, imports, layout, vocabulary
from bullcow_host.bundle.identifiers import Identifiers

Renames = dict[str, str]

_PROBES = Path(__file__).parents[1] / "flash" / "probes"  # `doctor` runs these against the game.
_FEWEST_SPARE = 300  # More names than any module has.
# Where the loader finds a class by its file's name.
_LOADED = re.compile(r"bullcow/(scenes/\w+|modes|ui/touch)/")
_FRAME = re.compile(r' "/?(.+?)\.mpy"')  # The words around it are in the build's language.
_NAME_IN_FRAME = re.compile(r"(\w+)$")
_NAME_IN_MESSAGE = re.compile(r"((?<=')\w+(?=')|\w+(?=\(\) ))")


def plan(content: dict[str, bytes]) -> dict[str, Renames]:
    """The new names in each of the game's modules, by its path in an install as source."""
    code = {path: identifiers.read(data) for path, data in content.items() if path.endswith(".py")}
    game = {path: module for path, module in code.items() if layout.is_game_module(path)}
    others = [module for path, module in code.items() if path not in game]
    probes = [identifiers.read(path.read_bytes()) for path in _PROBES.glob("*.py")]
    for path in (path for path, module in game.items() if module.opaque):
        raise ValueError(
            f"{path}: renaming cannot follow `import *`, eval, exec, globals or locals"
        )

    users = Counter(name for module in game.values() for name in module.every)
    modules = [*code.values(), *probes]
    staying = " ".join(code.keys() - imports.places(content).keys())
    fixed = {*dir(builtins), *re.findall(r"\w+", staying)}.union(
        (Path(path).stem.title().replace("_", "") for path in game if _LOADED.match(path)),
        *(module.fixed for module in modules),
        *(module.shared for module in others + probes),
        *(module.offered for module in others),
    )
    spare = [name for name in vocabulary.read().spare if name not in users and name not in fixed]
    ours = {name for module in game.values() for name in module.defined}
    ours -= fixed | vocabulary.read().every | _composable(ours, modules)

    # If the spare names run out, the rest keep their own, and cost only what they would have.
    shared = ours & {name for module in game.values() for name in module.shared}
    spare = sorted(spare[: max(len(shared), _FEWEST_SPARE)], key=len)  # Short ones save the drive.
    common = dict(zip(sorted(shared, key=lambda name: (-users[name], name)), spare, strict=False))
    plans = {}
    for path, module in game.items():
        renames = {name: common[name] for name in module.every & common.keys()}
        # What no other module can mean may take any name that this one does not use.
        used = set(renames.values())
        free = (name for name in spare if name not in used)
        plans[path] = renames | dict(zip(sorted(module.every & ours - shared), free, strict=False))
    return plans


def _composable(names: set[str], modules: list[Identifiers]) -> set[str]:
    """The special names, and those that code could put together from a string."""
    affixes = {affix for module in modules for affix in module.affixes}
    starts = ("__", *(affix for affix in affixes if affix.endswith("_")))
    ends = tuple(affix for affix in affixes if affix.startswith("_"))
    return {name for name in names if name.startswith(starts) or name.endswith(ends)}


def restored(traceback: str, plans: dict[str, Renames]) -> str:
    """A board's traceback with the names as written. Its files and lines are right as they are."""
    lines = []
    written: Renames = {}
    for line in traceback.splitlines():
        if frame := _FRAME.search(line):
            written = {new: old for old, new in plans.get(f"{frame[1]}.py", {}).items()}
        parts = (_NAME_IN_FRAME if frame else _NAME_IN_MESSAGE).split(line)
        parts[1::2] = [written.get(name, name) for name in parts[1::2]]
        lines.append("".join(parts))
    return "\n".join(lines)
