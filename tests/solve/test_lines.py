"""One clue a line, and the lines that are none."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow_host.errors import InputError
from support.clues import CLUES, PLAIN, read, rows


@pytest.mark.parametrize(
    "separator", ["\t", "   ", ",", ", ", ";", " ; ", "|", " | ", ":", "/", "-", " - ", " = "]
)
def test_separators(separator):
    assert read(PLAIN.replace(" ", separator)) == CLUES


@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
@pytest.mark.parametrize(
    "form",
    [
        "{g} {b}B {c}C",
        "{g} {c}C {b}B",
        "{g} {b}B{c}C",
        "{g} B{b} C{c}",
        "{g} B={b}, C={c}",
        "{g} {b}A{c}B",
        "{g} {c}B{b}A",
        "{g} {b}B {c}W",
        "{g} -> {b}, {c}",
        "{g} \u2192 {b}\u2013{c}",
        "{g}: ({b}, {c})",
        '"{g}","{b}","{c}"',
        "'{g},{b}.0,{c}.0",
        '="{g}",{b},{c}',
        "  {g} {b} {c}  ",
        "{g},{b},{c},,",
        "{g} {b} {c}  # 9999 0 0",
        "- {g} {b} {c}",
        "{n}) {g} {b} {c}",
        "{n} {g} {b} {c}",
        "#{n} {g} {b} {c}",
        "Guess #{n}: {g} = {b} bulls and {c} cows",
        "{g}: {B} bulls, {C} cows.",
        "{g} cows: {c}, bulls: {b}",
        "{g} {b} black {c} white",
        "{g} {b} bull(s), {c} cow(s)",
        "{g} {c}\N{COW} {b}\N{OX}",
        "{d[0]}.{d[1]}{d[2]}{d[3]}E+03;{b}.000E+00;{c}.000E+00",
        "[12:0{n}] Ann: {g} {b}B {c}C",
        "{d[0]} {d[1]} {d[2]} {d[3]} {b} {c}",
        "{d[0]},{d[1]},{d[2]},{d[3]},{b},{c}",
        "{n}. {d[0]}-{d[1]}-{d[2]}-{d[3]} {b}b{c}c",
        "[{d[0]}, {d[1]}, {d[2]}, {d[3]}] => {b} {c}",
        " {n} {g} {b}B {c}C",
    ],
)
def test_forms_of_a_clue(form, case):
    assert read(case(rows(form))) == CLUES


def test_a_count_left_out_is_zero():
    text = "1234 a bull\n5678 2 cows\n2579 4C\n4689 nothing\n6489 no bulls or cows"
    assert read(text) == [*CLUES[:3], ("4689", 0, 0), ("6489", 0, 0)]


def test_a_lone_b_takes_its_meaning_from_the_other_lines():
    assert read("1234 1B\n9257 1B 3C") == [("1234", 1, 0), ("9257", 1, 3)]
    assert read("5678 2B\n9257 1A3B") == [("5678", 0, 2), ("9257", 1, 3)]
    with pytest.raises(InputError, match="line 1: '1234 1B' may mean 1B 0C or 0B 1C"):
        read("1234 1B")


@pytest.mark.parametrize(
    "title",
    [
        "Bulls and Cows",
        "Cows & Bulls, game 12",
        "Classic 0-9",
        "Friday 2024-05-03",
        "Exported 12/25/26 10:30",
        "#### Friday",
        "=====",
        "+---+---+",
        "```txt",
        "Game A",
        "Hit and Blow",
        "Turn 1/10",
        "# 1 2",
    ],
)
def test_titles_and_blank_lines_are_passed_over(title):
    assert read(f"\n{title}\n \t\n" + PLAIN.replace("\n", "\n\n") + ";;\nThe end") == CLUES


def test_a_count_that_disagrees_is_refused(solve):
    status, _, err = solve("5\n" + PLAIN)
    assert status == 2
    assert "line 1 announces 5 clues, but the input has 4" in err


@pytest.mark.parametrize("place", [0, 2, 4])
@pytest.mark.parametrize(
    "line",
    [
        "1235",
        "1234 1",
        "1234 10",
        "1234 1 0 2",
        "1234 -1 0",
        "1234 1.5 0",
        "1234 ? 2",
        "1234 1 O",
        "12E4 1 0",
        "27q1: Two digits are correct but wrongly placed",
        "1234a B",
        "12 34 1 0",
        "123410",
        "1234 1B 2B",
        "1234 1 2 cows",
        "1234 none of the three",
        "two cows",
        "1 hit 2 blow",
        "GBYO 1 toro 2 cwos",
        "1234 1 bull 2 cwos",
        "1234 1 or 2 bulls",
        "1234 at least 1 bull",
        "1234 1 0 5678 0 2",
        "1234 5678 1 0",
        "1 bull, 2 cows",
        "abcd 1 0",
        "~~1234 1 0~~",
        "#DIV/0!;1;0",
        "#N/A 1 0",
        "#VALUE!,1,0",
        "####,1,0",
        "1234,1 bull,#REF!",
        "1.23E+03;1;0",
    ],
)
def test_a_line_like_a_clue_is_never_skipped(solve, line, place):
    lines = PLAIN.splitlines()
    lines.insert(place, line)
    status, out, err = solve("\n".join(lines))
    assert (status, out) == (2, "")
    assert re.match(rf"bullcow: line {place + 1}\b", err)
    assert "--format" in err


@given(st.lists(st.text("0123456789 ,;-#.bcaBC|\"'\u00b2\u0663x", max_size=16), max_size=3))
def test_any_line_with_a_guess_is_read_or_refused(tails):
    lines = ["1234 " + tail for tail in tails]
    try:
        assert len(read("\n".join(lines))) == len(lines)
    except InputError as error:
        assert str(error).startswith("line ")


@pytest.mark.parametrize(
    "line",
    [
        "GBYO WWW",
        "gbyo -",
        "GBY ++-",
        "R G B Y  B W",
        "Gbyo: Pico Fermi",
        "Guess: RGBY, Result: BBWW",
        "red green blue yellow: black white",
        "🔴🟢🔵🟡 ⚫⚪",
        "RGBY\n1 black 2 white",
    ],
)
def test_a_guess_in_letters_suggests_symbols(solve, line):
    status, out, err = solve(f"1234 1 0\n{line}")
    assert (status, out) == (2, "")
    assert re.match(r"bullcow: line [23]: .*\n.*--symbols", err)


@pytest.mark.parametrize(
    "line",
    [
        "Guess: 2 6 3 5, Result: ???",
        "Guess: 2 6, Result: BBW",
        "26 BBW",
        "fish BW",
        "BWW",
        "12a4 BW",
    ],
)
def test_a_broken_line_of_pegs_is_never_skipped(line):
    with pytest.raises(InputError, match=r"^line 2:"):
        read(f"1234 BW\n{line}\n5678 W")


@pytest.mark.parametrize(
    "text",
    ["Game\n249", "Game\n249\n1234 1 0", "1234 1 0\nYour guess? 2019"],
)
def test_a_lone_guess_is_said_to_lack_its_answer(text):
    with pytest.raises(InputError, match=r"^line 2: .* has no answer"):
        read(text)


def test_a_notation_may_first_show_late_in_a_long_file():
    assert read(PLAIN * 100 + "9257 1A3B") == CLUES * 100 + CLUES[3:]


def test_a_long_count_is_no_guess():
    assert read("100\n" + PLAIN * 25) == CLUES * 25


@pytest.mark.parametrize(
    "form",
    [
        "Guess {n}: {g}\n  {b} Bulls\n  {c} Cows",
        "Enter your guess:\n{g}\nCows: {c}\nBulls: {b}\n",
        "{g}\n{b}\n{c}",
        "{g}\n{b} {c}",
        "Ход {n}\n{g}\nкоров: {c}\nбыков: {b}",
        "{g} Bulls: {b}\n     Cows: {c}",
        "Next guess [{n}]: {g}\nYou have {B} bulls and {C} cows.\nTries left: 7",
        "Your guess? {g}\n{g}: {b}B {c}C",
        "Round {n}\n>{g}\nWell placed pieces: {b}\nMisplaced pieces: {c}\n---",
    ],
)
def test_transcripts(form):
    assert read(rows(form)) == CLUES


def test_a_whole_session_with_its_legend():
    text = """I am thinking of a 3-digit number.
        Pico    One digit is correct but in the wrong position.
        Bagels  No digit is correct.
    You have 10 guesses.
    Guess #1:
    > 123
    Pico
    Guess #2:
    > 701
    Fermi Fermi Fermi
    Play again? (yes or no)"""
    assert read(text, "3:0-9") == [("123", 0, 1), ("701", 3, 0)]


@pytest.mark.parametrize(
    "tail",
    [
        "2 cwos",
        "a cwo",
        "twocows",
        "Co ws: 2",
        "two co?ws",
        "zwei Kühe",
        "cwos: 2",
        "RGBY\n2 cows",
        "2 bulls",
        "Hmm\n2 cows",
    ],
)
def test_a_doubtful_second_count_is_refused(tail):
    with pytest.raises(InputError, match=r"^line [134]:"):
        read(f"> 1234\n1 bull\n{tail}")
