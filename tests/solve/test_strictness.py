"""No token on a clue line is passed over, and what docs/clues.md shows is read as it says."""

import random
import re

import pytest

from bullcow_host.errors import InputError
from support import TESTS
from support.clues import read

PAGE = (TESTS.parent / "docs/clues.md").read_text(encoding="utf-8")
# Each is one bull and two cows, or just the cows. A bar stands where a token may be put.
CLUES = [
    "|1234|1|2|",
    "|3.|1234|->|(1,|2)|",
    "|Guess|#3:|1234|-|1|bull,|2|cows|",
    "|1-2-3-4|1B|2C|",
    "|1|2|3|4|1A2B|",
    "|1234|cows:|2|",
    "|1234|two|cows|",
    "|1234|a|bull|and|two|cows|",
    "|1234|1S|2B|1O|",
    "|1234|BWW|(nice)|",
    "|1234|B|W|W|",
    "|1234|Pico|Pico|",
    "|1234|🟩🟨🟨⬛|",
    "|1234|⚪|x2|",
    "|1234|+1|-2|",
    "|1234|-2|",
    "|1234|3|correct,|1|in|place|",
    "|1234|Two|digits|are|correct|but|wrongly|placed|",
    "|1234|1|bien|placé,|2|mal|placés|",
    "Your guess?|1234|\n|2|cows|\n|1|bull|",
    "guess,cows,bulls\n|1234|,|2|,|1|",
    "guess cows bulls\n|1234|2|1|",
]
# None is a label, a count or a sign, which could make another valid clue; nor a comment's mark.
STRAYS = (
    "? ?? ! ~ > < >= <= ≥ ± % & @ ^ $ \\ … ½ l I lB bul cwos whte xyzzy not or least most up maybe "
    "all both plus is the and of only more about 3x 1.5 1/2 (?) (min) () [ ) , ; : = 🤔 ü 牛"
)


@pytest.mark.parametrize("clue", CLUES)
def test_a_stray_token_gives_a_refusal_or_the_same_clue(clue):
    parts = clue.split("|")
    expected = read(" ".join(parts))
    assert expected in ([("1234", 1, 2)], [("1234", 0, 2)])
    draw = random.Random(clue)
    words = ["".join(draw.choices("abcdefghijklmnopqrstuvwxyz", k=5)) for _ in range(10)]
    for stray in STRAYS.split() + words:
        for at in range(1, len(parts)):
            gaps = [draw.choice(["", " "]) for _ in "lr"] if not stray[0].isalnum() else "  "
            text = " ".join(parts[:at]) + stray.join(gaps) + " ".join(parts[at:])
            try:
                assert read(text) == expected, text
            except InputError as error:
                assert "--format" in str(error), text


@pytest.mark.parametrize(
    ("line", "token"),
    [
        ("1234 BB, 1 white", "BB, 1 white"),
        ("1234 a bul and 2 cows", "bul"),
        ("1234 lB 2C", "lB"),
        ("1234 ?, 2C", "?"),
        ("1234 1 bull >=1 cow", ">="),
        ("1234 up to 2 cows", "up"),
        ("1234 2+ cows", "2+ cows"),
        ("1234 all white", "all"),
        ("1234 1B 2C lucky", "lucky"),
        ("1 bull, 1234 2 cows", "1 bull,"),
        ("Maybe: 1234 1 2", "Maybe:"),
        ("1,234\t1\t2", "1,234"),
        ('"1,234",1,2', '"1,234'),
        ("1 234;1;2", "1 234"),
    ],
)
def test_a_refusal_names_the_line_and_the_token(solve, line, token):
    status, out, err = solve(f"\n{line}", "--rules", "3:1-9" if "1234" not in line else "classic")
    assert (status, out) == (2, "")
    assert err.startswith(f"bullcow: line 2: cannot read {token!r} in {line!r}.")


def examples(heading):
    """The code in the second column of a section's tables."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\|[^|]*\|(.*?`.*?)(?<!\\)\|", section, re.M)
    return [text.replace("\\|", "|") for cell in cells for text in re.findall("`(.*?)`", cell)]


@pytest.mark.parametrize("answer", examples("Answers"))
def test_each_answer_on_the_page_is_read(answer):
    assert read(f"1234 {answer}")[0][1:] in [(1, 2), (0, 2), (1, 0), (0, 0)]


@pytest.mark.parametrize("guess", examples("Guesses"))
def test_each_guess_on_the_page_is_read(guess):
    assert read(f"{guess} 1 2") == [("1234", 1, 2)]


@pytest.mark.parametrize("line", examples("What is refused"))
def test_each_refusal_on_the_page_is_refused(line):
    with pytest.raises(InputError, match=r"^line 1:"):
        read(line)
