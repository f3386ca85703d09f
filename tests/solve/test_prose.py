"""Words around clues: titles, chat and remarks, and lines that only may be clues."""

import pytest

from bullcow_host.errors import InputError
from support.clues import CLUES, PLAIN, SOLVED, read, rows

FORMS = ["{g} {b} {c}", "{g} {b}B {c}C", "{g}: {B} bulls, {C} cows"]


@pytest.mark.parametrize("form", [*FORMS, "{g} {b}A{c}B", "{g}: {b} bulls, {c} cows"])
@pytest.mark.parametrize(
    "line",
    [
        "So",
        "wow",
        "That was a hit",
        "Plan B",
        "Room B",
        "There are 4 digits and 10 tries",
        "3 likes, 2 replies",
        "★★★☆☆",
        "BOB: hmm",
        "Fade out",
        "Work: none",
        "Anna: Miss",
        "Bulls: right digit, right place",
    ],
)
def test_prose_changes_nothing(form, line):
    assert read(f"{line}\n" + rows(f"{form}\n{line}")) == CLUES


@pytest.mark.parametrize(
    "title", ["Ann vs Bob", "Friday night game", "Guess the code", "Edit: fixed a typo"]
)
def test_a_title_neither_warns_nor_swaps_the_counts(solve, title):
    assert "Warning" not in solve(f"{title}\n1234 1 0").err
    assert solve(f"{title}\n1234 1 0\n1235 0 3").status == 1


@pytest.mark.parametrize(
    "lines", ["RSVP\nBagels.", "XXXX\n----", "Pico Fermi Bagels\nguess bulls cows"]
)
def test_two_lines_of_prose_make_no_clue(lines):
    assert read(f"{lines}\n{PLAIN}") == CLUES


def test_a_guess_may_look_like_a_year():
    assert read("Ann: 2019\nReply: 1 bull", "classic0") == [("2019", 1, 0)]


def test_a_legend_among_the_rows_is_no_header():
    legend = "A = right place, B = wrong place"
    assert read("guess cows bulls\n" + rows(f"{{g}} {{c}} {{b}}\n{legend}")) == CLUES


def test_a_known_header_never_has_its_counts_swapped(solve):
    assert solve("guess,result,right?\n1234,1/0,no\n1235,0/3,no").status == 1


def test_a_title_in_another_notation_does_not_spoil_the_header():
    text = "Red, white and blue\nguess,bulls,cows,hit rate\n" + rows("{g},{b},{c},low")
    assert read(text) == CLUES


@pytest.mark.parametrize(
    "line",
    [
        "GBYO ???",
        "gbyo",
        "abcd ???",
        "Two greens",
        "the next gave me two cows I think",
    ],
)
def test_what_only_may_be_a_clue_is_passed_over_with_a_warning(solve, line):
    status, out, err = solve(f"{PLAIN}{line}", "--next")
    assert (status, out) == SOLVED
    assert f"Warning: line 5: {line!r} is passed over" in err


def test_only_the_first_warnings_are_shown(solve):
    err = solve(PLAIN + "GBYO ???\n" * 50, "--next").err
    assert err.count("Warning") == 21
    assert "50 lines in all" in err


@pytest.mark.parametrize("line", ["???? BWW", "the other was Fermi Fermi", "The code was 7295."])
def test_prose_that_holds_a_guess_or_ends_in_pegs_is_refused(line):
    with pytest.raises(InputError, match=r"^line 5:"):
        read(PLAIN + line)


@pytest.mark.parametrize("text", ["RGBY\nBWW", "roob BW", "1234 1 0\nRGBY BWW (nice)"])
def test_letters_without_symbols_are_refused(text):
    with pytest.raises(InputError, match="--symbols"):
        read(text, "pegs")


ANSWERS = [
    ("BWW", "W"),
    ("●○○", "○"),
    ("+--", "-1"),
    ("+1 -2", "-1"),
    ("1B 2C", "1C"),
    ("Fermi Pico Pico", "Pico"),
    ("1 strike 2 balls", "a ball"),
]


@pytest.mark.parametrize("answers", ANSWERS)
def test_a_remark_in_brackets_is_passed_over(solve, answers):
    text = "1234 {0} (getting there)\n2456 {1} (so close!)\n1234 {0} (nice)".format(*answers)
    assert read(text) == [("1234", 1, 2), ("2456", 0, 1), ("1234", 1, 2)]
    assert "Warning" not in solve(text).err


@pytest.mark.parametrize(
    "answer",
    [
        "B whte",
        "B (whte)",
        "- (forgot)",
        "BW (I think)",
        "BW (white)",
        "BW or BWW",
        "BW (maybe 2 whites)",
        "B WQ",
        "- no idea",
        "a good try",
        "⚫ 🔶",
    ],
)
def test_a_remark_never_hides_a_doubt(answer):
    with pytest.raises(InputError, match=r"^line 2:"):
        read(f"1234 BW\n5678 {answer}")


@pytest.mark.parametrize(
    "text",
    [
        "1️⃣2️⃣3️⃣4️⃣ 🟢⚪⚪⚪\n5️⃣6️⃣7️⃣8️⃣ 🟡🟡⚪⚪",
        "1234 один бык\n5678 две коровы",
        "1234 One is right and in place\n5678 Two are right, but in the wrong places",
        "1234 (B)\n5678 (WW)",
        "1234 K\n5678 WW",
    ],
)
def test_as_players_write(read_file, text):
    assert read_file(text) == CLUES[:2]
