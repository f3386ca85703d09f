"""The stars won on the ladder: two bits for each puzzle, the first in the lowest bits."""

from __future__ import annotations

MOST = 3
CHAPTERS = 12
PER_CHAPTER = 10
PUZZLES = CHAPTERS * PER_CHAPTER


def stars_of(stars: bytearray, index: int) -> int:
    return stars[index // 4] >> index % 4 * 2 & MOST


def award(stars: bytearray, index: int, count: int) -> None:
    """A puzzle keeps its best."""
    stars[index // 4] += max(0, count - stars_of(stars, index)) << index % 4 * 2
