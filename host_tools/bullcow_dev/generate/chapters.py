"""The ladder's chapters: what each teaches, and with which puzzles."""

from __future__ import annotations

from dataclasses import dataclass

from bullcow.core.reasoner import step


@dataclass(frozen=True)
class Chapter:
    """The first half of the puzzles use the first rule id; the rest, the second."""

    title: str
    technique: int
    rule_ids: tuple[str, str]
    # The puzzles, by the order in which the search finds them. They are among those with the
    # shortest walkthroughs, and are fixed so that new words move no saved stars.
    picks: tuple[int, ...]


CHAPTERS = (
    Chapter(
        "Find the bull",
        step.BULLS_NEEDED,
        ("3:1-6", "3:1-7"),
        (1, 7, 13, 19, 25, 76, 94, 63, 83, 102),
    ),
    Chapter(
        "What is left",
        step.DIGITS_NEEDED,
        ("3:1-6", "3:1-7"),
        (1, 7, 13, 19, 25, 69, 105, 70, 110, 71),
    ),
    Chapter(
        "Wrong places",
        step.BULLS_SPENT,
        ("3:1-6", "4:1-7"),
        (10, 15, 34, 31, 4, 96, 79, 74, 103, 109),
    ),
    Chapter(
        "No cows",
        step.NO_COWS,
        ("3:1-6", "4:1-7"),
        (59, 28, 40, 7, 56, 92, 63, 93, 86, 72),
    ),
    Chapter(
        "Outside digits",
        step.OUTSIDE,
        ("3:1-6", "4:1-7"),
        (31, 42, 35, 52, 17, 96, 82, 65, 108, 102),
    ),
    Chapter(
        "Spot the change",
        step.COMPARE_DIGITS,
        ("3:1-6", "4:1-7"),
        (27, 12, 37, 54, 17, 63, 112, 101, 62, 110),
    ),
    Chapter(
        "Compare bulls",
        step.COMPARE_BULLS,
        ("3:1-6", "4:1-7"),
        (1, 0, 41, 39, 58, 75, 73, 65, 82, 77),
    ),
    Chapter(
        "Add two rows",
        step.TOGETHER,
        ("3:1-7", "4:1-9"),
        (7, 6, 50, 48, 15, 77, 62, 92, 72, 79),
    ),
    Chapter(
        "Repeats",
        step.COMPARE_DIGITS,
        ("3:1-4:repeats", "4:1-6:repeats"),
        (12, 32, 5, 3, 9, 103, 71, 94, 73, 64),
    ),
    Chapter(
        "Suppose",
        step.SUPPOSE,
        ("3:1-6", "4:1-9"),
        (4, 43, 31, 42, 2, 82, 64, 107, 102, 85),
    ),
    Chapter(
        "Suppose again",
        step.SUPPOSE,
        ("3:1-4:repeats", "4:1-6:repeats"),
        (13, 19, 41, 38, 7, 95, 88, 90, 110, 101),
    ),
    Chapter(
        "Five places",
        step.SUPPOSE,
        ("5:1-7", "5:0-9"),
        (40, 30, 23, 52, 29, 115, 78, 87, 118, 62),
    ),
)
