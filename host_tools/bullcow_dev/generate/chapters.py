"""The ladder's chapters: what each teaches, and in which words."""

from __future__ import annotations

from dataclasses import dataclass

from bullcow.core.reasoner import step


@dataclass(frozen=True)
class Chapter:
    """The example and the first half of the puzzles use the first rule id; the rest, the second."""

    title: str
    technique: int
    rule_ids: tuple[str, str]
    # The example and then the puzzles, by the order in which the search finds them. They are among
    # those with the shortest walkthroughs, and are fixed so that new words move no saved stars.
    picks: tuple[int, ...]
    pages: tuple[str, ...]


CHAPTERS = (
    Chapter(
        "Find the bull",
        step.BULLS_NEEDED,
        ("3:1-6", "3:1-7"),
        (0, 1, 7, 13, 19, 25, 76, 94, 63, 83, 102),
        (
            "Each row is a guess and its answer. Just one code fits them all.",
            "A red bull means one digit of the guess is in the right place.",
            "A tan cow means one digit is in the code, but in another place.",
            "The answer never says which digit. That is for you to work out.",
            "No bull and no cow? Then all of that row's digits are out of the code.",
            "If only one digit of a row can still be its bull, it is the bull.",
            "The grid holds notes: a column for each digit, a line for each place.",
            "A cross: the digit is not in that place. A green dot: it goes there.",
            "A digit with a slash is out of the code. An underlined one is in.",
            "In a puzzle, open the notes to make marks, or to ask for a hint.",
        ),
    ),
    Chapter(
        "What is left",
        step.DIGITS_NEEDED,
        ("3:1-6", "3:1-7"),
        (0, 1, 7, 13, 19, 25, 69, 105, 70, 110, 71),
        (
            "Count a row's bulls plus cows. That many of its digits are in the code.",
            "We call those its right digits, whether or not they are in place.",
            "Skip digits that are out. If just enough are left, they are in.",
            "And once you know a row's right digits, its other digits are out.",
        ),
    ),
    Chapter(
        "Wrong places",
        step.BULLS_SPENT,
        ("3:1-6", "4:1-7"),
        (8, 10, 15, 34, 31, 4, 96, 79, 74, 103, 109),
        (
            "If a row has no bulls, cross off each digit where it stands.",
            "Found all of a row's bulls? Then cross off its other digits too.",
            "A digit turns grey in a row when it cannot be where it stands.",
            "When a digit is in, and has just one place left, it goes there.",
        ),
    ),
    Chapter(
        "No cows",
        step.NO_COWS,
        ("3:1-6", "4:1-7"),
        (32, 59, 28, 40, 7, 56, 92, 63, 93, 86, 72),
        (
            "If a row has no cows, each of its digits is either a bull or out.",
            "Take 431 in row 3. Its 4 is in place 1, or not in the code at all.",
            "Either way, 4 is not in place 2 or 3. Treat its 3 and 1 the same way.",
        ),
    ),
    Chapter(
        "Outside digits",
        step.OUTSIDE,
        ("3:1-6", "4:1-7"),
        (30, 31, 42, 35, 52, 17, 96, 82, 65, 108, 102),
        (
            "A row also tells you about the digits that it does not use.",
            "Row 1 has two of the code's three digits. Where is the third?",
            "It must come from outside 624, so it is one of 1, 3 and 5.",
            "Find that outside digit, and the other two are out.",
        ),
    ),
    Chapter(
        "Spot the change",
        step.COMPARE_DIGITS,
        ("3:1-6", "4:1-7"),
        (26, 27, 12, 37, 54, 17, 63, 112, 101, 62, 110),
        (
            "Look for two rows with nearly the same digits, in any order.",
            "Count bulls plus cows in each. A shared digit adds the same to both.",
            "So if one row is ahead, the digits that differ must be the cause.",
            "Say you swap just one digit, and the count goes up by one.",
            "Then the new digit is in, and the old one is out.",
        ),
    ),
    Chapter(
        "Compare bulls",
        step.COMPARE_BULLS,
        ("3:1-6", "4:1-7"),
        (8, 1, 0, 41, 39, 58, 75, 73, 65, 82, 77),
        (
            "Look for two rows that have the same digit in the same place.",
            "That digit is a bull in both rows, or in neither.",
            "So if one row has more bulls, it got them where the rows differ.",
        ),
    ),
    Chapter(
        "Add two rows",
        step.TOGETHER,
        ("3:1-7", "4:1-9"),
        (14, 7, 6, 50, 48, 15, 77, 62, 92, 72, 79),
        (
            "Take two rows that share no digit. Add up all their bulls and cows.",
            "If the sum is the code's length, any digit in neither row is out.",
            "If the sum falls short, the rest of the code is in neither row.",
            "If rows do share a digit, and it is in, the sum counts it twice.",
            "So a sum above the code's length shows that a shared digit is in.",
        ),
    ),
    Chapter(
        "Repeats",
        step.COMPARE_DIGITS,
        ("3:1-4:repeats", "4:1-6:repeats"),
        (20, 12, 32, 5, 3, 9, 103, 71, 94, 73, 64),
        (
            "In this chapter a code may have the same digit more than once.",
            "Each digit of the code earns one bull or cow at most.",
            "So row 2's two 4s both count only if the code has a second 4.",
            'Treat "a second 4" as a digit of its own, and compare rows as before.',
            "The grid's + line is for that: does the code have a second one?",
        ),
    ),
    Chapter(
        "Suppose",
        step.SUPPOSE,
        ("3:1-6", "4:1-9"),
        (17, 4, 43, 31, 42, 2, 82, 64, 107, 102, 85),
        (
            "Stuck? Suppose that a digit is in some place, and see what follows.",
            "Do it in your head. It is only a test, so make no marks yet.",
            "If a row could then not get its bulls and cows, you supposed wrongly.",
            "So cross that digit off there. If nothing breaks, try another.",
        ),
    ),
    Chapter(
        "Suppose again",
        step.SUPPOSE,
        ("3:1-4:repeats", "4:1-6:repeats"),
        (22, 13, 19, 41, 38, 7, 95, 88, 90, 110, 101),
        (
            "Codes may repeat digits here. Placing a 4 does not rule out another.",
            "You can also suppose that a digit is in, or that it is out.",
            "Then count each row's right digits: its bulls plus its cows.",
            "If a row would get too many or too few, you supposed wrongly.",
        ),
    ),
    Chapter(
        "Five places",
        step.SUPPOSE,
        ("5:1-7", "5:0-9"),
        (0, 40, 30, 23, 52, 29, 115, 78, 87, 118, 62),
        (
            "Five places need nothing new, only more care. Keep good notes.",
            "Start with one row at a time. Then compare rows, and add them up.",
            "Suppose only when stuck, and start where few choices are left.",
        ),
    ),
)
