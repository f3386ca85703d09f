"""The rules that only `solve` has: letters for digits, free guesses and six places."""

import json
import random

import pytest

from bullcow.core.game.rules import BULL, spell
from bullcow_host import cli
from bullcow_host.rulesets import HOST_PLACES, parse_rules
from bullcow_host.solve.codes import Codes
from support import reference
from support.clues import read
from support.reference import code


@pytest.mark.parametrize(
    "name",
    ["box3", "classic", "pegs", "3:0-9:nozero", "5:0-3:repeats:nozero", "6:1-7", "6:0-5:nozero"],
)
def test_any_guess_leaves_the_codes_that_the_reference_does(name):
    rules = parse_rules(name, HOST_PLACES)
    every = Codes(rules)
    assert list(every) == reference.codes(rules)
    assert len(every) == rules.size
    draw = random.Random(name)
    for _ in range(5):
        guess = bytes(draw.choices(range(8), k=rules.places))
        move = guess, reference.score(draw.choice(reference.codes(rules)), guess)
        assert list(every.giving(*move)) == reference.fitting(rules, [move])


@pytest.mark.parametrize(
    ("name", "secret", "opening"),
    [("classic", "7295", "1122"), ("4:0-9:nozero", "9051", "0012"), ("6:0-9", "618304", "111222")],
)
def test_following_next_after_a_free_guess_finds_the_secret(solve, name, secret, opening):
    text, guess = "", opening
    for _ in range(9):
        bulls, cows = divmod(reference.score(code(secret), code(guess)), BULL)
        text += f"{guess} {bulls} {cows}\n"
        guess = solve(text, "--next", "--free-guesses", "--rules", name).out.strip()
    assert guess == secret


def test_an_illegal_guess_suggests_free_guesses(solve):
    status, _, err = solve("1122 1 0")
    assert status == 2
    assert "--free-guesses" in err


@pytest.mark.parametrize(
    ("text", "message"), [("112 1 0", "A code has 4 digits"), ("1111 2 0", "cannot happen")]
)
def test_free_guesses_are_still_checked(solve, text, message):
    status, _, err = solve(text, "--free-guesses")
    assert status == 2
    assert message in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve --rules 7:0-9", "3 to 6 places"),
        ("solve --rules 6:1-5", "too few digits"),
        ("strategy --rules 6:0-9", "3 to 5 places"),
        ("solve --symbols RGBYOP", "names 6 digits, but the rules have 9"),
        ("solve --rules pegs --symbols RGBYOr", "has a letter twice"),
        ("solve --rules pegs --symbols 012345", "takes letters"),
        ("solve --rules pegs --symbols=", "takes letters"),
    ],
)
def test_bad_rules_are_refused(capsys, arguments, message):
    assert cli.main(arguments.split()) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("RGBYOP", "RGBY BWW"),
        ("RGBYOP", "1. r-g-b-y: 1B 2W"),
        ("RGBYOP", "Guess: R G B Y\nBWW"),
        ("RGBYOP", "result,guess\nBWW.,RGBY"),
        ("RGBYOP", "guess,white,black\nRGBY,2,1"),
        ("BWRGYO", "B W R G B W W"),
        ("ABCDEF", "ABCD 1A2B"),
        ("🔴🟢🔵🟡🟠🟣", "🔴🟢🔵🟡 ⚫⚪⚪"),
    ],
)
def test_guesses_in_symbols(letters, text):
    assert read(text, "pegs", letters) == [("1234", 1, 2)]


@pytest.mark.parametrize(
    "line", ["RGBX 1 0", "RGB BW", "RGBYO W", "rgb bw", "RGB W", "Rgbx W", "RGBY"]
)
def test_a_faulty_guess_in_symbols_is_never_skipped(solve, line):
    status, _, err = solve(f"GGBY BW..\n{line}", "--rules", "pegs", "--symbols", "RGBYOP")
    assert status == 2
    assert err.startswith("bullcow: line 2:")


def test_symbols_name_the_digits_in_results_and_errors(solve):
    options = "--rules", "3:0-3", "--symbols", "wxyz"
    assert solve("WXY 1 2\nwyx 3 0", *options).out == "wyx\n"
    assert "the guess wwx breaks the rules. No repeats: w is" in solve("wwx 1 0", *options).err


def test_json_is_one_object(solve):
    status, out, _ = solve("0123 0 4", "--rules", "classic0", "--json")
    found = json.loads(out)
    rules = parse_rules("classic0")
    assert (status, list(found)) == (0, ["codes", "next"])
    assert found["codes"] == list(map(spell, reference.fitting(rules, [(code("0123"), 4)])))
    assert found["next"] + "\n" == solve("0123 0 4", "--rules", "classic0", "--next").out
