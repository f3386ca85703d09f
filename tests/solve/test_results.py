"""What `bullcow solve` prints for clues that it can read."""

import random
import re

import pytest

from bullcow.core.game.rules import BULL, spell
from bullcow_host.rulesets import parse_rules
from support import reference
from support.clues import CASES, SOLVED, read
from support.reference import code


@pytest.mark.parametrize(
    "name",
    [
        "plain.txt",
        "counted.txt",
        "spreadsheet.csv",
        "transcript.txt",
        "shorthand.txt",
        "cows-first.csv",
    ],
)
def test_case_files_give_one_code(solve, name):
    assert solve(CASES / name)[:2] == SOLVED


def test_contradiction_names_both_lines(solve):
    status, out, err = solve(CASES / "contradiction.txt")
    assert (status, out) == (1, "")
    assert "conflict" in err
    assert "either line 1 or line 2 would mend it" in err


def test_impossible_answer_names_its_line(solve):
    status, out, err = solve(CASES / "impossible-answer.txt")
    assert (status, out) == (2, "")
    assert "line 2: 3 bulls and 1 cow cannot happen" in err


def test_lost_zero_blames_the_spreadsheet(solve):
    status, out, err = solve(CASES / "lost-zero.csv", "--rules", "classic0")
    assert (status, out) == (2, "")
    assert re.search("line 2: .*spreadsheet may have dropped a leading zero.*0473", err, re.S)


def test_codingame_input(solve):
    text = "4\n0473 2 2\n7403 0 4\n1234 0 2\n0374 1 3\n"
    moves = [(code(g), b * BULL + c) for g, b, c in read(text)]
    expected = reference.fitting(parse_rules("4:0-9:repeats"), moves)
    assert solve(text, "--rules", "4:0-9:repeats").out.split() == list(map(spell, expected))
    assert solve("2\n0000 3 0\n1000 4 0\n", "--rules", "4:0-9:repeats").out == "1000\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("1123 1 0", "No repeats: 1 is repeated"),
        ("0123 1 0", "--rules classic0"),
        ("12345 1 0", "--rules 5:1-9"),
        ("1234 0 8", "a code has only 4 digits"),
        ("Dear diary", "holds no clue"),
        (b"PK\x03\x04sheet", "Save the clues as CSV or text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Save the clues as CSV or text"),
        (CASES / "absent.txt", "cannot read"),
        (CASES, "cannot read"),
    ],
)
def test_bad_input_names_cause_and_remedy(solve, source, message):
    status, out, err = solve(source)
    assert (status, out) == (2, "")
    assert message in err


def test_an_answer_that_only_these_rules_forbid(solve):
    assert "no code (1-5 no repeats) gives 1234" in solve("1234 0 1", "--rules", "4:1-5").err


@pytest.mark.parametrize("text", ["", "0\n"])
def test_no_clues_leave_every_code(solve, text):
    status, out, err = solve(text, "--rules", "box3")
    assert (status, out.split()) == (0, list(map(spell, reference.codes(parse_rules("box3")))))
    assert err.startswith("27 codes fit, since no clue was given")


def test_a_clue_rules_out_its_digits(solve):
    codes = solve("4089 0 0", "--rules", "classic0").out.split()
    assert len(codes) == 360
    assert codes == sorted(codes)
    assert not set("4089") & set("".join(codes))


@pytest.mark.parametrize(
    ("name", "secret", "most"), [("classic", "7295", 6), ("pegs", "6611", 5), ("5:0-9", "09182", 8)]
)
def test_following_next_finds_the_secret(solve, name, secret, most):
    text = ""
    for _ in range(most):
        status, guess, err = solve(text, "--next", "--rules", name)
        assert (status, err) == (0, "")
        bulls, cows = divmod(reference.score(code(secret), code(guess.strip())), BULL)
        text += f"{guess.strip()} {bulls} {cows}\n"
    assert guess == secret + "\n"


@pytest.mark.parametrize("seed", range(40))
def test_a_conflict_names_just_the_lines_that_could_mend_it(solve, seed):
    rules = parse_rules("3:1-6")
    codes = reference.codes(rules)
    draw = random.Random(seed).choice
    moves = []
    secret = draw(codes)
    while len(moves) < 3 + seed % 4 or reference.fitting(rules, moves):
        guess = draw(codes)
        moves.append((guess, reference.score(draw([secret, secret, draw(codes)]), guess)))
    mending = [
        str(index + 1)
        for index in range(len(moves))
        if reference.fitting(rules, moves[:index] + moves[index + 1 :])
    ]
    text = "".join(f"{spell(g)} {a // BULL} {a % BULL}\n" for g, a in moves)
    status, out, err = solve(text, "--rules", "3:1-6")
    assert (status, out) == (1, "")
    assert re.findall(r"line (\d+)", err) == mending
    assert ("No single correction" in err) == (not mending)
