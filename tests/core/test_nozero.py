"""The rule that no code starts with 0."""

from collections import Counter

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, rules_for
from bullcow.core.jobs import finish
from bullcow.core.rng import Rng
from bullcow.core.solver import book, breaker
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.review import review
from bullcow.core.solver.sly import dodge
from bullcow.wording import digits_in_force
from bullcow_host.errors import InputError
from bullcow_host.rulesets import parse_rules
from bullcow_host.strategy import play_all
from support import reference

IDS = ["3:0-2", "3:0-1:repeats", "3:0-9", "4:0-5", "4:0-3:repeats", "5:0-5", "5:0-2:repeats"]


@pytest.mark.parametrize("name", IDS)
def test_the_codes_are_those_that_do_not_start_with_zero(name):
    rules = parse_rules(name + ":nozero")
    every = reference.codes(parse_rules(name))
    legal = [code for code in every if code[0]]
    assert list(finish(survivors(rules, [])).codes()) == legal
    assert [code for code in every if not rules.fault(code)] == legal
    assert rules.size == len(legal)
    answers = Counter(reference.score(code, legal[0]) for code in legal)
    sizes = finish(finish(survivors(rules, [])).partition(legal[0]))
    assert {answer: size for answer, size in enumerate(sizes) if size} == answers


def test_every_legal_code_is_drawn_and_no_other():
    rules, rng = parse_rules("3:0-2:nozero"), Rng(1)
    drawn = Counter(rules.draw(rng) for _ in range(2000))
    assert len(drawn) == 4 and min(drawn.values()) > 430
    assert not any(map(rules.fault, drawn))


@pytest.mark.parametrize("level", [breaker.EASY, breaker.CASUAL, breaker.FAIR, breaker.PERFECT])
def test_the_breaker_keeps_the_rule(level):
    rules = parse_rules("3:0-4:nozero")
    games = list(play_all(rules, 0, level))
    assert len(games) == rules.size
    assert all(guess[0] for guesses in games for guess in guesses)


@pytest.mark.parametrize("seed", range(10))
def test_the_book_the_sly_maker_and_the_review_keep_the_rule(seed):
    rules = parse_rules("classic0:nozero")
    assert book.lookup(rules, [], seed) == b""
    game = Game(rules, b"", seed)
    game.secret = finish(dodge(game, b"\1\0\2\3"))
    game.play(b"\1\0\2\3")
    assert game.secret[0] and finish(review(game))[0].before == rules.size


def test_it_is_never_a_preset_and_needs_a_zero():
    assert rules_for(4, 0, 9, 0, 10, 1).name == "Custom"
    assert digits_in_force(rules_for(4, 0, 9, 0, 10, 1)) == "0-9 no repeats, no 0 first"
    assert rules_for(4, 1, 9, 0, 7, 1) is parse_rules("classic:nozero") is PRESETS[2]


def test_the_id_takes_its_options_in_either_order():
    assert parse_rules("4:0-9:nozero:repeats").size == 9000
    assert parse_rules("4:0-9:repeats:nozero").size == 9000
    for name in ("4:0-9:nozero:nozero", "4:nozero:0-9", "classic:nozero:repeats", ":nozero"):
        with pytest.raises(InputError, match="unknown rules"):
            parse_rules(name)
