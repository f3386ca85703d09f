"""The reasoner and its words, against every code."""

import random
from itertools import permutations, product

import pytest

from bullcow.coach.telling import clash
from bullcow.coach.words.asides import Asides
from bullcow.core.game.rules import BULL, PRESETS, Rules, score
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
    opposite,
    parts,
)
from bullcow.core.reasoner.noted import NO, YES
from bullcow.core.reasoner.notes import Notes
from bullcow.core.solver import puzzle
from bullcow.ui.parts.speech import wrap
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code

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


def hint(notes, moves):
    proved = finish(proof.prove(notes.rules, moves))
    return finish(coach.next_step(notes.rules, moves, proved, notes.sheet))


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


def check_pages(pages):
    assert pages
    for page in pages:
        assert page.isascii() and page.endswith("."), page
        assert len(page) <= 75 and len(wrap(page, 26)) <= 3, page


def follow(rules, moves, codes, proved):
    """Takes every hint, checking each, until the notes hold all that is proved."""
    notes, words = Notes(rules), Asides(moves)
    while found := finish(coach.next_step(rules, moves, proved, notes.sheet)):
        assert found.facts and not any(on(notes.sheet, mark) for mark in found.facts)
        assert found.level > 2 or len(found.rows) == found.level
        assert all(on(notes.sheet, mark) for mark in found.because)
        check_step(found, moves, codes)
        if found.chain:
            check_chain(found, moves, codes)
        for pages in (words.look(found), words.explain(found)):
            check_pages(pages)
        notes.add(found.facts)
    assert all(minor(mark) for mark in listed(proved) if not on(notes.sheet, mark))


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
    notes = Notes(game.rules)
    for found in walk(game.rules, game.moves):
        assert found.level
        check_pages(Asides(game.moves).explain(found))
        for part in (found, *found.then):
            assert all(on(notes.sheet, mark) for mark in part.because)
            check_step(part, game.moves, reference.codes(game.rules))
            notes.add(part.facts)
    assert all(on(notes.sheet, at(digit, place)) for place, digit in enumerate(game.secret))


def test_a_walkthrough_leaves_out_what_the_code_does_not_need():
    moves = rows("123", "456", "231", "312", "145", "425")
    assert [found.rows for found in walk(parse_rules("3:1-6"), moves)] == [(0,), (3,), (4,)]


@pytest.mark.parametrize("seed", range(20))
def test_a_guess_that_ignores_a_fact_is_refuted(seed):
    rules = PRESETS[seed % 5]
    moves = random_moves(rules, seed // 2)
    proved = finish(proof.prove(rules, moves))
    guess = random.Random(-seed).choice(reference.codes(rules))
    refuted = finish(coach.refute(rules, moves, proved, marks_of(guess)))
    assert bool(refuted) == any(not holds(mark, guess) for mark in listed(proved))
    if refuted:
        mark, steps = refuted
        notes = Notes(rules, [fact for found in steps for fact in found.facts])
        assert holds(mark, guess) and on(notes.sheet, opposite(mark))


def test_a_row_without_bulls_is_explained():
    moves = rows("2156", "1234")
    assert Asides(moves).explain(hint(Notes(CLASSIC), moves)) == [
        "Row 1 has no bulls, so none of its digits is in the right place.",
        "Cross off 1 in place 1, 2 in place 2, 3 in place 3 and 4 in place 4.",
    ]


def test_a_last_place_is_not_claimed_for_a_digit_that_has_two_left():
    barred = [opposite(at(5, 0)), opposite(at(5, 1))]
    link = step.Step(step.LAST_PLACE, (), [at(5, 3)], [has(5, 2), *barred])
    assert Asides([]).link(link) == [
        "Now just enough places are left for every 5, so 5 is in place 4."
    ]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", ["5:1-6", "5:0-3:repeats"])
def test_pages_fit_when_rows_have_numbers_of_two_digits(name, seed):
    rules = parse_rules(name)
    moves = random_moves(rules, seed)
    words = Asides(moves[:1] * 10 + moves)
    for found in walk(rules, moves):
        for part in (found, *found.chain):
            part.rows = tuple(row + 10 for row in part.rows)
        check_pages(words.look(found) + words.explain(found))


def test_every_answer_fits_its_pages():
    for bulls, cows in product(range(6), repeat=2):
        if bulls + cows <= 5:
            answer = bulls * BULL + cows
            words = Asides([(code("12345"), answer)] * 10)
            check_pages([words.reading(9), *words.clash(code("54321"), 9, answer)])


def test_two_rows_are_added_up():
    moves = rows("1259", "1324", "5678")
    notes = Notes(CLASSIC, [opposite(at(digit, place)) for place, digit in enumerate(code("5678"))])
    found = hint(notes, moves)
    assert (found.technique, found.rows, found.facts) == (step.TOGETHER, (0, 1), (has(9),))
    assert Asides(moves, "0abcdefghi".__getitem__).explain(found) == [
        "Count bulls plus cows: row 1 has two, and row 2 has one.",
        "That makes three in all, and the code has four digits.",
        "The rows share no digit.",
        "So the code needs one digit that neither row has.",
        "That works only if i is in.",
    ]


def test_no_step_when_the_rows_prove_no_mark_or_conflict():
    assert hint(Notes(CLASSIC), rows("1325", "1234")) is None
    assert hint(Notes(CLASSIC), [(code("1234"), 0), (code("5678"), 0)]) is None
    assert walk(CLASSIC, [(code("1234"), 0), (code("5678"), 0)]) == []
    for codes in (0, 1, 720):
        check_pages(Asides(rows("1325", "1234")).no_step(codes))


def test_a_wrong_mark_is_named_and_never_built_on():
    moves = rows("5678", "1234")
    proved = finish(proof.prove(CLASSIC, moves))
    notes = Notes(CLASSIC, [opposite(has(1))])
    assert coach.wrong_mark(notes.own, proved) is None
    notes.set(has(5), YES)  # True of the secret, but the rows do not say so.
    assert coach.wrong_mark(notes.own, proved) == (has(5), False)
    notes.set(has(9), NO)
    notes.set(at(2, 0), YES)
    assert coach.wrong_mark(notes.own, proved) == (at(2, 0), True)
    assert all(on(proved, mark) for mark in hint(notes, moves).facts)
    check_pages(Asides(moves).wrong_mark(at(2, 0), True))


def test_a_clash_names_the_row_and_the_answer_that_it_would_have_had():
    moves = rows("1259", "1324", "5678")
    assert finish(clash(moves, code("1259"))) == []
    assert finish(clash(moves, code("1256")))[0].rows == (1,)
    assert Asides(moves).clash(code("1256"), 1, 2) == [
        "If the code were 1256, row 2 would have two cows.",
        "But it really has one cow, so 1256 is ruled out.",
    ]
