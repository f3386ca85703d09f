"""`bullcow solve --explain`, checked against the plain reference."""

import json
import random

import pytest

from bullcow.core.game.rules import BULL, spell
from bullcow_host.rulesets import HOST_PLACES, parse_rules
from support import reference
from support.clues import PLAIN


def is_true(fact, code):
    if "place" in fact:
        return (code[fact["place"] - 1] == fact["digit"]) == fact["holds"]
    return (code.count(fact["digit"]) >= fact["at_least"]) == fact["holds"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("name", ["classic", "pegs", "3:0-9:nozero", "6:1-7", "6:0-3:repeats"])
def test_each_step_follows_from_its_rows_and_the_steps_before(solve, name, free, seed):
    rules = parse_rules(name, HOST_PLACES)
    codes = reference.codes(rules)
    draw = random.Random(seed)
    secret = draw.choice(codes)
    guesses = [
        bytes(draw.choices(range(8), k=rules.places)) if free else draw.choice(codes)
        for _ in range(5)
    ]
    moves = [(guess, reference.score(secret, guess)) for guess in guesses]
    text = "".join(f"{spell(g)} {a // BULL} {a % BULL}\n" for g, a in moves)
    status, out, _ = solve(text, "--rules", name, "--explain", "--json", *["--free-guesses"] * free)
    steps = json.loads(out)["steps"]
    assert status == 0
    assert steps
    for step in steps:
        assert list(step) == ["level", "rows", "facts", "text"]
        assert 1 <= step["level"] <= 4
        cited = [moves[row - 1] for row in step["rows"]]
        fitting = [c for c in codes if all(reference.score(c, g) == a for g, a in cited)]
        assert secret in fitting
        assert all(is_true(fact, code) for fact in step["facts"] for code in fitting), step
        codes = [code for code in codes if all(is_true(fact, code) for fact in step["facts"])]


def test_the_facts_spell_the_one_code(solve):
    steps = json.loads(solve(PLAIN, "--explain", "--json").out)["steps"]
    facts = [fact for step in steps for fact in step["facts"] if fact["holds"]]
    assert {"digit": 9, "at_least": 1, "holds": True} in facts
    assert {f["place"]: f["digit"] for f in facts if "place" in f} == {1: 7, 2: 2, 3: 9, 4: 5}


def test_text_gives_the_rows_the_steps_and_then_the_codes(solve):
    out = solve("# a comment\n" + PLAIN, "--explain").out
    assert out.startswith("Row 1: 1234 1B 0C\nRow 2: 5678 0B 2C\n")
    assert out.endswith("\n\n7295\n")
    for step in json.loads(solve(PLAIN, "--explain", "--json").out)["steps"]:
        assert step["text"] in " ".join(out.split())


def test_symbols_name_the_digits_in_the_steps(solve):
    options = "--rules", "pegs", "--symbols", "RGBYOP", "--explain", "--json"
    step = json.loads(solve("RRGG 0 0", *options).out)["steps"][0]
    assert {"digit": "R", "at_least": 1, "holds": False} in step["facts"]
    assert "R and G are out" in step["text"]


def test_no_step_is_said_plainly(solve):
    assert solve("", "--explain", "--next").out.startswith("The rows prove nothing yet")


def test_a_conflict_has_no_codes_and_no_steps(solve):
    status, out, err = solve("1234 0 0\n5678 0 0", "--explain", "--json")
    assert (status, json.loads(out)) == (1, {"codes": [], "next": None, "steps": []})
    assert "conflict" in err


def test_more_clues_than_a_game_has_are_refused(solve):
    assert solve(PLAIN * 7, "--explain").status == 0
    status, out, err = solve(PLAIN * 8, "--explain")
    assert (status, out) == (2, "")
    assert "at most 30 clues" in err
