"""Each chapter's lesson. `claims.py` has the phrases in which it may name digits and counts."""

from __future__ import annotations

from bullcow_dev.generate.questions import RIGHT, Ask, Lesson

LESSONS = (
    # Find the bull.
    Lesson(
        "3:1-6",
        "312=0/0 361=1/0 542=1/1",
        (
            "Row 1 has no chips, so 3, 1 and 2 are out of each place (the grid's lines).",
            Ask(
                "Row 2 has one bull: a digit in its right place. Which digit is it?",
                "{} is the bull",
                {
                    "3": "Row 1 has no chips, so 3 is out. It cannot be a bull.",
                    "6": RIGHT,
                    "1": "Row 1 has no chips, so 1 is out. It cannot be a bull.",
                },
            ),
            "Right! 6 is in place 2: see the dot. Green underlines what is in.",
            Ask(
                "Row 3 has one bull too. Which digit is it?",
                "{} is the bull",
                {
                    "5": RIGHT,
                    "4": "In row 3, 4 stands in place 2. But 6 is in place 2 already.",
                    "2": "Row 1 has no chips, so 2 is out. It cannot be a bull.",
                },
            ),
            "Right! 5 is the bull and 4 is the cow, so the code is 564. Your turn!",
        ),
    ),
    # What is left.
    Lesson(
        "3:1-7",
        "145=0/0 417=0/1 253=2/0",
        (
            "Row 1 has no chips, so 1, 4 and 5 are out of the code.",
            Ask(
                "Each chip means a digit that is in. Row 2 has one chip. Which digit is in?",
                "{} is in",
                {
                    "4": "Row 1 has no chips, so 4 is out. It can earn nothing.",
                    "1": "Row 1 has no chips, so 1 is out. It can earn nothing.",
                    "7": RIGHT,
                },
            ),
            "Right! 7 is in, since it is all that the row has left.",
            Ask(
                "Row 3 has two chips. Which digits are in?",
                "{} are in",
                {
                    "2,5": "Row 1 shows that 5 is out. Count only the digits that are left.",
                    "2,3": RIGHT,
                    "5,3": "Row 1 shows that 5 is out. Count only the digits that are left.",
                },
            ),
            "Right! 2 and 3 are in, as bulls. So the code is 273. Your turn!",
        ),
    ),
    # Wrong places.
    Lesson(
        "3:1-6",
        "564=0/3 426=0/2",
        (
            "Row 1 has three chips, so 5, 6 and 4 are in. But where do they go?",
            Ask(
                "Row 1 has no bulls. Can 5 be in place 1?",
                "5 is {} in place 1",
                {
                    "Yes": "Here 5 stands in place 1. If that were right, it would be a bull.",
                    "No": RIGHT,
                },
            ),
            "Right! When a row has only cows, cross off each digit where it stands.",
            Ask(
                "Row 2 has no bulls either. So which place is left for 4?",
                "4 is in place {}",
                {
                    "1": "Here 4 stands in place 1. If that were right, it would be a bull.",
                    "2": RIGHT,
                    "3": "Row 1 has no bulls, so 4 is not in place 3. We crossed that off.",
                },
            ),
            "Right! 4 is in place 2. The crosses do the rest: the code is 645.",
        ),
    ),
    # No cows.
    Lesson(
        "3:1-6",
        "524=2/0 456=0/3",
        (
            Ask(
                "Row 1 has no cows. Could 5 be in place 2?",
                "5 is {} in place 2",
                {
                    "Yes": "Here 5 stands in place 1. If it were elsewhere, it would earn a cow.",
                    "No": RIGHT,
                },
            ),
            "Right! Each digit here is a bull or out, so cross off their other places.",
            Ask(
                "Row 2 has three chips, so all its digits are in. In which place is 4?",
                "4 is in place {}",
                {
                    "1": "We crossed that off. Row 1 has no cows, so 4 is not in place 1.",
                    "2": "We crossed that off. Row 1 has no cows, so 4 is not in place 2.",
                    "3": RIGHT,
                },
            ),
            "Right! 4 is in place 3. Likewise 5 is in place 1, so the code is 564.",
        ),
    ),
    # Outside digits.
    Lesson(
        "3:1-7",
        "123=1/1 457=0/0",
        (
            Ask(
                "Row 1 has two chips. How many of the code's digits are outside that row?",
                "{} of the others must be in",
                {
                    "None": "The code has three digits, but row 1 has only two chips.",
                    "One": RIGHT,
                    "Two": "The code has three digits, and row 1 has two chips already.",
                },
            ),
            "Right! 4, 5, 6 and 7 are outside row 1, and one of them must be in.",
            Ask(
                "Row 2 shows 4, 5 and 7 are out. Look outside row 1: which digit is in?",
                "{} is in",
                {
                    "4": "Row 2 has no chips, so 4 is out.",
                    "5": "Row 2 has no chips, so 5 is out.",
                    "6": RIGHT,
                },
            ),
            "Right! 6 is in. A row tells you even about the digits that it lacks.",
        ),
    ),
    # Spot the change.
    Lesson(
        "3:1-8",
        "746=0/1 546=0/2 847=1/1",
        (
            "Look for rows that are nearly alike. Rows 1 and 2 share 4 and 6.",
            Ask(
                "Row 2 has one chip more than row 1. Which digit brought it?",
                "{} is in",
                {
                    "5": RIGHT,
                    "4": "4 is in both rows, so it counts the same in each.",
                    "6": "6 is in both rows, so it counts the same in each.",
                },
            ),
            "Right! 5 is in. And 7 is out, or it would earn a chip too.",
            "Now rows 1 and 3 share 7 and 4. Row 3 has one chip more than row 1.",
            Ask(
                "Swapping a digit won that chip. So which digit is out?",
                "{} is out",
                {
                    "4": "4 is in both rows, so it counts the same in each.",
                    "8": "Only row 3 has 8, and that is the row with more chips.",
                    "6": RIGHT,
                },
            ),
            "Right! 6 is out, and 8 is in. The swap tells you about both.",
        ),
    ),
    # Compare bulls.
    Lesson(
        "3:1-6",
        "643=2/0 543=1/1 245=2/0",
        (
            "Rows 1 and 2 both have 4 in place 2, and 3 in place 3.",
            Ask(
                "Yet row 1 has one bull more than row 2. Which digit is that bull?",
                "{} is the extra bull",
                {
                    "6": RIGHT,
                    "4": "Both rows have 4 in place 2. It is a bull in both, or in neither.",
                    "3": "Both rows have 3 in place 3. It is a bull in both, or in neither.",
                },
            ),
            "Right! 6 is in place 1. An extra bull is always where the rows differ.",
            Ask(
                "Row 3 has one bull more than row 2, too. Which digit is that bull?",
                "{} is the extra bull",
                {
                    "2": "In row 3, 2 stands in place 1. But 6 is in place 1 already.",
                    "4": "Both rows have 4 in place 2. It is a bull in both, or in neither.",
                    "5": RIGHT,
                },
            ),
            "Right! 5 is in place 3. 4 is its other bull, so the code is 645.",
        ),
    ),
    # Add two rows.
    Lesson(
        "3:1-7",
        "124=0/1 356=0/2 357=0/1 152=0/2",
        (
            "Rows 1 and 2 share no digit. Together they have three chips.",
            Ask(
                "The code has three digits. 7 is in neither row. So is 7 in or out?",
                "7 is {}",
                {
                    "In": "Together they have three chips. That leaves no room for more.",
                    "Out": RIGHT,
                },
            ),
            "Right! 7 is out: those rows hold the whole code between them.",
            "Rows 1 and 3 share no digit. Together they have only two chips.",
            Ask(
                "So a digit of the code is in neither row. Which?",
                "{} is in",
                {
                    "4": "Only row 1 has 4. Look for a digit that both rows lack.",
                    "5": "Only row 3 has 5. Look for a digit that both rows lack.",
                    "6": RIGHT,
                },
            ),
            "Right! 6 is in. When chips fall short, the rest are in neither row.",
            Ask(
                "Rows 2 and 4: together they have four chips. Which digit counts twice?",
                "{} is in both rows",
                {
                    "5": RIGHT,
                    "3": "Only row 2 has 3, so it cannot count twice.",
                    "1": "Only row 4 has 1, so it cannot count twice.",
                },
            ),
            "Right! 5 is in. Too many chips mean that a shared digit is in the code.",
        ),
    ),
    # Repeats.
    Lesson(
        "3:1-6:repeats",
        "444=1/0 615=1/0 665=2/0",
        (
            Ask(
                "Now digits may repeat. Row 1 has one chip. How many 4s are in the code?",
                "the code has {} 4s",
                {
                    "One": RIGHT,
                    "Two": "Each copy would earn a chip, and row 1 has only one chip.",
                    "Three": "Each copy would earn a chip, and row 1 has only one chip.",
                },
            ),
            "Right! 4 is in, but a second 4 is out. The grid's + line notes that.",
            "Treat a second copy as a digit of its own. Rows 2 and 3 share 6 and 5.",
            Ask(
                "Row 3 has one chip more than row 2. Which digit brought it?",
                "{} is in",
                {
                    "1": "Only row 2 has 1, and that is the row with fewer chips.",
                    "5": "5 is in both rows, so it counts the same in each.",
                    "2nd 6": RIGHT,
                },
            ),
            "Right! A second 6 is in. Both are bulls, so the code is 664.",
        ),
    ),
    # Suppose.
    Lesson(
        "3:1-6",
        "315=0/0 142=1/1 254=1/1",
        (
            "Row 1 has no chips, so 3, 1 and 5 are out. What if you are stuck now?",
            "Then try something, in blue pencil. Suppose 2 is in place 3.",
            Ask(
                "If the blue marks were right, how many bulls could row 3 get?",
                "row 3 could get {} bulls",
                {
                    "None": RIGHT,
                    "One": "In pencil, 2 is not in place 1, and 4 is not in place 3. And 5 is out.",
                },
            ),
            "Right! But in fact row 3 has one bull, so our try breaks row 3.",
            "Drop the blue marks. We have learnt something: 2 is not in place 3.",
            Ask(
                "Row 2 has one bull. Which digit is it?",
                "{} is the bull",
                {
                    "1": "Row 1 has no chips, so 1 is out. It cannot be a bull.",
                    "4": RIGHT,
                    "2": "We have just found that 2 is not in place 3.",
                },
            ),
            "Right! 4 is in place 2. As 2 is not in place 3 either, 2 is in place 1.",
            "6 is in, and takes the last place: the code is 246. Now try Suppose!",
        ),
    ),
    # Suppose again.
    Lesson(
        "3:1-6:repeats",
        "456=1/0 665=1/1",
        (
            "You can also suppose that a digit is in the code. Suppose 4 is in.",
            Ask(
                "Row 1 has one chip. Would 5 and 6 then be in or out?",
                "5 and 6 are {}",
                {
                    "In": "Row 1 has only one chip, and we have supposed that 4 is in.",
                    "Out": RIGHT,
                },
            ),
            "Right! So in pencil, 5 and 6 are out.",
            Ask(
                "If the blue marks were right, how many chips could row 2 get?",
                "row 2 could get {} chips",
                {
                    "None": RIGHT,
                    "One": "In pencil, 6 and 5 are out, and the row has nothing else.",
                    "Two": "In pencil, 6 and 5 are out, and the row has nothing else.",
                },
            ),
            "Right! But in fact row 2 has two chips, so our try breaks row 2.",
            "Drop the try. Rows 1 and 2 prove the opposite: 4 is out. Your turn!",
        ),
    ),
    # Five places.
    Lesson(
        "5:1-7",
        "15246=0/4 35421=1/4 17532=2/2",
        (
            Ask(
                "Longer codes need nothing new. Start from the most chips. Which row is that?",
                "row {} has five chips",
                {
                    "1": "Row 1 has four chips. Another row has a chip for every digit.",
                    "2": RIGHT,
                    "3": "Row 3 has four chips. Another row has a chip for every digit.",
                },
            ),
            "Right! Row 2 has five chips, so 3, 5, 4, 2 and 1 are in.",
            "Row 1 has no bulls, so cross off each digit where it stands.",
            "Suppose only when you are stuck. Suppose 2 is in place 4.",
            Ask(
                "If the blue marks were right, how many bulls could row 3 get at most?",
                "row 3 could get {} bulls",
                {
                    "None": "In row 3, 5 stands in place 3. That cell is still open.",
                    "One": RIGHT,
                    "Two": "In pencil, 3 is not in place 4, and 2 is not in place 5.",
                },
            ),
            "Right! But in fact row 3 has two bulls, so our try breaks row 3.",
            "Drop the try, but keep its lesson: 2 is not in place 4. Your turn!",
        ),
    ),
)
