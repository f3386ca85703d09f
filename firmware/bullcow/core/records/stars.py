"""The ladder's records, as they are saved, with the first puzzle in the lowest bits.

Its stars take two bits for each puzzle. Its costs take four, and say what earlier visits took
from the next win.
"""

from __future__ import annotations

MOST = 3
CHAPTERS = 12
PER_CHAPTER = 10
PUZZLES = CHAPTERS * PER_CHAPTER
HINTED, MISSED, SHOWN = 1, 2, 4  # The costs. The last is that the code was given away.
_COST = 15


def stars_of(stars: bytearray, index: int) -> int:
    return stars[index // 4] >> index % 4 * 2 & MOST


def award(stars: bytearray, index: int, count: int) -> None:
    """A puzzle keeps its best."""
    stars[index // 4] += max(0, count - stars_of(stars, index)) << index % 4 * 2


def costs_of(costs: bytes, index: int) -> int:
    return costs[index // 2] >> index % 2 * 4 & _COST if index // 2 < len(costs) else 0


def with_costs(costs: bytes, index: int, value: int) -> bytes:
    changed = bytearray(costs + bytes(max(0, PUZZLES // 2 - len(costs))))
    changed[index // 2] += value - costs_of(costs, index) << index % 2 * 4
    return bytes(changed).rstrip(b"\0")


def rung_of(index: int, lesson: bool) -> int:
    """A place on the map as one byte, which is never 0: a puzzle, or its chapter's lesson."""
    return 1 + index + PUZZLES * lesson


def rung_at(rung: int) -> tuple[int, bool]:
    return (rung - 1) % PUZZLES, rung > PUZZLES


def worth(costs: int) -> int:
    """The stars that a win earns."""
    return 1 if costs & SHOWN else MOST - bool(costs & HINTED) - bool(costs & MISSED)
