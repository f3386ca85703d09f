from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow.core.game.rules import PRESETS, Rules, score
from bullcow.core.jobs import finish
from bullcow.core.rng import Rng
from bullcow.core.solver.bits import count_bits
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.packed import Packed
from support import reference
from support.reference import code


def sizes(found, guess):
    return {answer: n for answer, n in enumerate(finish(found.partition(guess))) if n}


def check(rules, moves, guess):
    expected = reference.fitting(rules, moves)
    found = finish(survivors(rules, moves))
    assert list(found.codes()) == expected
    assert list(found.codes(len(expected) // 2)) == expected[len(expected) // 2 :]
    assert finish(found.count()) == len(expected)
    assert list(found.ranked(range(1, rules.size, 7))) == expected[1::7]
    assert sizes(found, guess) == Counter(reference.score(c, guess) for c in expected)
    if 0 < len(expected) < 400:
        packed = Packed(len(expected))
        finish(packed.fill(expected))
        assert packed.partition(guess) == finish(found.partition(guess))


@pytest.mark.parametrize(
    "rules",
    [*PRESETS[:2], Rules(5, 0, 2, True, 9), Rules(5, 3, 7, False, 9)],
    ids=["box3", "box4", "5:0-2:repeats", "5:3-7"],
)
def test_every_guess_and_answer_of_the_small_rule_sets(rules):
    everything = finish(survivors(rules, []))
    for guess in reference.codes(rules):
        answers = [reference.score(c, guess) for c in reference.codes(rules)]
        assert sizes(everything, guess) == Counter(answers)
        for answer in set(answers):
            found = finish(survivors(rules, [(guess, answer)]))
            pairs = zip(reference.codes(rules), answers, strict=True)
            assert list(found.codes()) == [c for c, a in pairs if a == answer]


@st.composite
def custom_rules(draw):
    places, repeats = draw(st.integers(3, 5)), draw(st.booleans())
    digits = draw(st.integers(2 if repeats else places, 6 if places == 5 else 10))
    low = draw(st.integers(0, 10 - digits))
    return Rules(places, low, low + digits - 1, repeats, 30)


@given(st.sampled_from(PRESETS[2:]) | custom_rules(), st.integers(0, 10**6), st.integers(0, 4))
def test_random_games_match_the_reference(rules, seed, length):
    rng = Rng(seed)
    secret, *guesses = (rules.draw(rng) for _ in range(length + 2))
    assert all(score(secret, guess) == reference.score(secret, guess) for guess in guesses)
    check(rules, [(guess, score(secret, guess)) for guess in guesses[1:]], guesses[0])


@pytest.mark.parametrize("repeats", [True, False])
def test_the_largest_rules(repeats):
    check(Rules(5, 0, 9, repeats, 30), [(code("30917"), 10)], code("00309" if repeats else "90317"))


def test_a_blank_answer_rules_out_its_digits():
    found = finish(survivors(PRESETS[3], [(code("4089"), 0)]))
    assert finish(found.count()) == 6 * 5 * 4 * 3
    assert not any(4 in candidate for candidate in found.codes())


def test_a_filter_outdates_an_earlier_count():
    found = finish(survivors(PRESETS[2], []))
    finish(found.count())
    finish(found.filter(code("1234"), 9))
    assert list(found.codes(50)) == reference.fitting(PRESETS[2], [(code("1234"), 9)])[50:]


@given(st.integers(0, 2**1000 - 1) | st.just(2**1000 - 1))
def test_count_bits(mask):
    assert count_bits(mask) == mask.bit_count()
