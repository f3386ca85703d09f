"""The reasoner and its words, against every code."""

import random
from itertools import permutations

import pytest

from bullcow.coach.steps import pages_of
from bullcow.coach.words import Words
from bullcow.core.game.rules import PRESETS, Rules, score
from bullcow.core.jobs import finish
from bullcow.core.reasoner import coach, proof, step
from bullcow.core.reasoner.marks import (
    AT,
    HAS,
    LACKS,
    at,
    has,
    listed,
    marks_of,
    minor,
    on,
    parts,
)
from bullcow.core.reasoner.trail import Trail
from bullcow.core.solver import puzzle
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code
from support.sentences import check_pages, texts

CLASSIC = PRESETS[2]
IDS = ["box3", "box4", "classic", "pegs", "3:0-9", "3:0-2:nozero", "4:0-6:nozero", "5:1-6"]
IDS += ["3:0-5:repeats:nozero", "5:0-3:repeats"]


def holds(mark, secret):
    digit, kind, number = parts(mark)
    true = secret.count(digit) >= number if kind >= LACKS else secret[number] == digit
    return true == (kind in (AT, HAS))


def rows(secret, *guesses):
    return [(code(guess), score(code(secret), code(guess))) for guess in guesses]


def random_moves(rules, seed):
    chance = random.Random(seed)
    secret, *guesses = chance.sample(reference.codes(rules), min(rules.size, 2 + seed % 5))
    return [(guess, score(secret, guess)) for guess in guesses]


def walk(rules, moves):
    return finish(coach.walkthrough(rules, moves, finish(proof.prove(rules, moves))))


def check_step(found, moves, codes):
    """Its rows and premises alone prove its facts."""
    for row in found.rows:
        codes = [secret for secret in codes if score(secret, moves[row][0]) == moves[row][1]]
    for mark in found.because:
        codes = [secret for secret in codes if holds(mark, secret)]
    assert all(holds(mark, secret) for mark in found.facts for secret in codes)
    assert found.facts or not codes  # The end of a chain.


def follow(rules, moves, codes, proved):
    """Takes every step, checking each, until the reasoner knows all that is proved."""
    reasoner = coach.Reasoner(rules, moves, proved)
    sheet = reasoner.trail.sheet
    while found := finish(reasoner.find()):
        assert found.facts and not any(on(sheet, mark) for mark in found.facts)
        assert found.level > 2 or len(found.rows) == found.level
        assert all(on(sheet, mark) for mark in found.because)
        check_step(found, moves, codes)
        if found.chain:
            check_chain(found, moves, codes)
        check_pages(pages_of(Words(moves), found, True), moves)
        finish(reasoner.learn(found.facts))
    assert all(map(minor, reasoner.unknown()))


def check_chain(found, moves, codes):
    """Each link holds, and the last leaves no code."""
    assert not found.chain[-1].facts
    for link in found.chain:
        check_step(link, moves, codes)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", IDS)
def test_hints_are_sound_and_reach_all_that_the_rows_prove(name, seed):
    rules = parse_rules(name)
    moves = random_moves(rules, seed)
    alive = reference.fitting(rules, moves)
    proved = finish(proof.prove(rules, moves))
    assert proved == proof.shared_by(rules.places, alive)
    assert set(listed(proved)) == set.intersection(*(set(marks_of(secret)) for secret in alive))
    follow(rules, moves, reference.codes(rules), proved)


@pytest.mark.parametrize("name", ["5:0-9", "5:0-9:repeats:nozero", "classic0"])
def test_the_proof_of_a_large_game(name):
    rules = parse_rules(name)
    moves = random_moves(rules, 3)
    alive = [c for c in reference.codes(rules) if all(score(c, g) == a for g, a in moves)]
    assert finish(proof.prove(rules, moves)) == proof.shared_by(rules.places, alive)


@pytest.mark.parametrize("seed", range(6))
def test_six_places_and_guesses_that_break_the_rules(seed):
    rules = Rules(5, 1, 7, False, 30)
    rules.places = 6
    chance = random.Random(seed)
    codes = [bytes(digits) for digits in permutations(range(1, 8), 6)]
    secret = chance.choice(codes)
    guesses = [bytes(chance.choices(range(9), k=6)) for _ in range(4)]
    moves = [(guess, score(secret, guess)) for guess in guesses]
    alive = [c for c in codes if all(score(c, guess) == answer for guess, answer in moves)]
    proved = proof.shared_by(6, alive)
    follow(rules, moves, codes, proved)


@pytest.mark.parametrize("number", [*range(1000, 1010), *range(2000, 2010), *range(3000, 3005)])
def test_a_walkthrough_builds_on_itself_and_ends_at_the_code(number):
    game = finish(puzzle.make(number))
    trail = Trail(game.rules)
    for found in walk(game.rules, game.moves):
        assert found.level
        for part in (found, *found.then):
            assert all(on(trail.sheet, mark) for mark in part.because)
            check_step(part, game.moves, reference.codes(game.rules))
            for mark in part.facts:
                trail.add(mark)
            trail.settle()
    assert all(on(trail.sheet, at(digit, place)) for place, digit in enumerate(game.secret))


def test_a_walkthrough_leaves_out_what_the_code_does_not_need():
    moves = rows("123", "456", "231", "312", "145", "425")
    assert [found.rows for found in walk(parse_rules("3:1-6"), moves)] == [(0,), (3,), (4,)]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", ["5:1-6", "5:0-3:repeats"])
def test_pages_fit_when_rows_have_numbers_of_two_digits(name, seed):
    rules = parse_rules(name)
    moves = random_moves(rules, seed)
    padded = moves[:1] * 10 + moves
    for found in walk(rules, moves):
        for part in (found, *found.chain):
            part.rows = tuple(row + 10 for row in part.rows)
        check_pages(pages_of(Words(padded), found, True), padded)


def test_two_rows_are_added_up():
    moves = rows("1259", "1324", "5678")
    found = walk(CLASSIC, moves)[-1]
    assert (found.technique, found.rows, found.facts) == (step.TOGETHER, (0, 1), (has(9),))
    assert texts(pages_of(Words(moves, "0abcdefghi".__getitem__), found)) == [
        "Add up the chips: rows 1 and 2 have three between them.",
        "The code needs four digits: at least one that neither row has.",
        "Only i is left, so i is in.",
    ]


def test_no_step_when_the_rows_prove_no_mark_or_conflict():
    assert walk(CLASSIC, rows("1325", "1234")) == []
    assert walk(CLASSIC, [(code("1234"), 0), (code("5678"), 0)]) == []
