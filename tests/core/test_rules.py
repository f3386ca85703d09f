import csv
from collections import Counter

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import BULL, GAME_OVER, PRESETS, Rules, rules_for, score, spell
from bullcow.core.rng import Rng
from bullcow.wording import refusal
from support import TESTS, reference
from support.reference import code

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS
CASES = list(csv.DictReader((TESTS / "cases/scoring.csv").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["what it catches"])
def test_scoring_cases(case):
    answer = score(code(case["secret"]), code(case["guess"]))
    assert divmod(answer, BULL) == (int(case["bulls"]), int(case["cows"]))


@pytest.mark.parametrize("rules", [BOX3, BOX4], ids=lambda rules: rules.name)
def test_scorer_matches_the_reference_on_every_pair(rules):
    for secret in reference.codes(rules):
        for guess in reference.codes(rules):
            assert score(secret, guess) == reference.score(secret, guess)


def test_rule_sets():
    assert [(rules.name, rules.size, rules.tries) for rules in PRESETS] == [
        ("Box 3", 27, 30),
        ("Box 4", 256, 30),
        ("Classic", 3024, 7),
        ("Classic 0-9", 5040, 10),
        ("Pegs", 1296, 10),
    ]
    assert rules_for(4, 1, 9, 0, 7) is CLASSIC
    assert rules_for(4, 1, 9, 0, 8).name == "Custom"


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ((2, 0, 9, True, 5), "places"),
        ((6, 0, 9, True, 5), "places"),
        ((4, 5, 5, True, 5), "upwards"),
        ((4, 0, 10, True, 5), "0-9"),
        ((4, 1, 3, False, 5), "too few digits"),
        ((4, 1, 9, False, 31), "tries"),
    ],
)
def test_impossible_rules_name_the_cause(values, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(*values)


@pytest.mark.parametrize("rules", [BOX3, Rules(3, 0, 3, False, 9)], ids=["repeats", "distinct"])
@pytest.mark.parametrize("fresh_seeds", [False, True])
def test_secrets_are_uniform(rules, fresh_seeds):
    rng = Rng(1)
    draws = range(rules.size * 400)
    seen = Counter(rules.draw(Rng(seed) if fresh_seeds else rng) for seed in draws)
    assert sorted(seen) == reference.codes(rules)
    # Chi-squared: with at most 26 degrees of freedom, 55 is passed one time in a thousand.
    assert sum((count - 400) ** 2 / 400 for count in seen.values()) < 55


def test_a_leading_zero_is_spelled():
    assert spell(code("0123")) == "0123"


@pytest.mark.parametrize(
    ("guess", "reason"),
    [("1123", "1 is repeated"), ("0123", "1 to 9"), ("123", "4 digits"), ("1234", "row 1")],
)
def test_a_refused_guess_gives_its_reason_and_costs_nothing(guess, reason):
    game = Game(CLASSIC, code("9876"))
    game.play(code("1234"))
    assert reason in refusal(CLASSIC, game.fault(code(guess)))
    with pytest.raises(ValueError, match=r"\d"):
        game.play(code(guess))
    assert len(game.moves) == 1


@pytest.mark.parametrize(("last", "won"), [("9876", True), ("9875", False)])
def test_the_last_try_decides_and_a_finished_game_is_final(last, won):
    game = Game(CLASSIC, code("9876"))
    for digit in "456789":
        game.play(code("123" + digit))
    assert not game.over()
    game.play(code(last))
    assert game.over()
    assert game.won() == won
    assert game.fault(code("4321")) == (GAME_OVER, 7)
