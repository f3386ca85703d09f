"""What can be tapped, with names that a screen reader can say."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_ARROWS = {"^": "Up", "v": "Down", "<": "Left", ">": "Right"}
_STEPS = {"<": "Previous", ">": "Next"}


def targets(meanings: Sequence[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """Each is a name, and a box in logical pixels. Of two at one point, the later lies on top."""
    found = []
    item, chosen = "", None  # A list's last item, and its effect.
    for meaning in meanings:
        if meaning[0] != "target":
            continue
        label, effect = meaning[1], meaning[6]
        if label in _STEPS and effect[:-1] == chosen:
            name = "%s: %s" % (item, _STEPS[label])
        elif label in ("", "?") and len(effect) == 2:  # A wheel.
            name = "Place %d" % (effect[1] + 1)
        else:
            name, item, chosen = _ARROWS.get(label, label), label, effect
        found.append((name,) + meaning[2:6])
    return found
