from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow.core.game.match import MAX_DECIDERS, NOBODY, Match, usual_rounds
from bullcow.core.game.scorekeeping import (
    FINE,
    NO_BREAKER,
    NO_RIVAL,
    TOO_FEW,
    come_or_go,
    enter,
    finish,
    outcomes,
    rewind,
)

TABLES = [(seats, oldest) for seats in range(2, 9) for oldest in range(1, seats)]


def played(seats, rounds, results, device_makes=False):
    match = Match(seats, rounds, seats - 1, device_makes)
    match.results = list(results)
    return match


def test_the_printed_scorecard():
    match = played(2, 5, [6, 4, 5, 5, 4, 3, 6, 5, 4, 6])
    assert match.over()
    assert match.totals() == [23, 25]
    assert match.leaders() == [0]


@pytest.mark.parametrize(("seats", "oldest"), TABLES)
def test_everyone_makes_and_guesses_first_equally_often(seats, oldest):
    match = Match(seats, usual_rounds(seats), oldest, False)
    roles = [match.roles(leg) for leg in range(match.rounds * match.legs)]
    each = {seat: len(roles) // seats for seat in range(seats)}
    assert Counter(maker for maker, _ in roles) == each
    assert Counter(breakers[0] for _, breakers in roles) == each
    assert roles[0][0] == 0 and roles[0][1][0] == oldest
    for maker, breakers in roles:
        leftwards = [(breakers[0] + step) % seats for step in range(seats)]
        assert breakers == [seat for seat in leftwards if seat != maker]


@pytest.mark.parametrize(("seats", "oldest"), TABLES)
def test_when_the_device_makes_everyone_breaks_and_the_first_moves_left(seats, oldest):
    match = Match(seats, 2 * seats, oldest, True)
    for number in range(match.rounds):
        legs = [match.roles(number * match.legs + leg) for leg in range(match.legs)]
        assert {maker for maker, _ in legs} == {NOBODY}
        order = [seat for _, breakers in legs for seat in breakers]
        assert order == [(oldest + number + step) % seats for step in range(seats)]


@given(st.sampled_from(TABLES), st.integers(1, 16), st.booleans(), st.randoms())
def test_any_match_ends_and_no_maker_guesses(table, rounds, device_makes, random):
    match = Match(table[0], rounds, table[1], device_makes)
    while not match.over() or match.tied():
        if not match.over():
            come_or_go(match, random.randrange(match.seats), False)
        tied = match.leaders() if match.over() else None
        match.deciders += match.over()
        leg = len(match.results)
        maker, breakers = match.roles(leg)
        assert breakers and maker not in breakers and all(map(match.plays, [maker, *breakers]))
        solver = random.choice([*breakers, *breakers, NOBODY])
        match.results.append(match.result(leg, random.randint(1, 6), solver))
        assert match.results[-1] in outcomes(match, leg)
        if tied and match.seats > 2:
            assert set(breakers) <= set(tied)
            assert set(match.leaders()) <= set(tied)
    assert sum(map(match.plays, match.leaders())) <= 1 or match.deciders == MAX_DECIDERS


@pytest.mark.parametrize(("guesses", "score"), [(0, 10), (7, 10), (9, 10), (10, 11), (30, 31)])
def test_an_unbroken_code_between_two_sides(guesses, score):
    assert played(2, 5, []).result(0, guesses, NOBODY) == score


def test_solving_on_the_third_guess_scores_3():
    assert played(2, 5, []).result(0, 3, 1) == 3


def test_a_round_goes_to_its_breaker_or_else_to_the_maker():
    match = played(4, 8, [])
    assert match.result(0, 5, 2) == 2
    assert match.result(1, 7, NOBODY) == 1
    assert played(4, 8, [], True).result(1, 7, NOBODY) == NOBODY


def test_a_correction_keeps_later_rounds():
    match = played(3, 6, [1, 2, 1])
    assert enter(match, 0, 2)
    assert match.results == [2, 2, 1]


def test_a_correction_that_breaks_the_tie_voids_the_decider():
    match = played(2, 1, [4, 4, 3, 5])
    match.deciders = 1
    assert enter(match, 3, 6) and match.results == [4, 4, 3, 6]
    assert not enter(match, 0, 5)
    assert (match.results, match.deciders, match.over()) == ([5, 4], 0, True)


@pytest.mark.parametrize("values", [(1, 5, 1), (9, 5, 1), (4, 0, 1), (4, 17, 1), (4, 8, 0)])
def test_impossible_tables_are_refused(values):
    with pytest.raises(ValueError, match="2 to 8 seats"):
        Match(*values, False)


def test_roles_pass_over_an_empty_seat_and_earlier_rounds_keep_theirs():
    match = played(4, 8, [3])
    assert come_or_go(match, 2, False) == FINE
    assert match.roles(0) == (0, [3, 1, 2])
    assert [match.roles(leg)[0] for leg in range(1, 7)] == [1, 3, 0, 1, 3, 0]
    assert [match.roles(leg)[1][0] for leg in range(1, 4)] == [0, 1, 3]


def test_the_maker_stays_the_maker_whoever_comes_or_goes():
    match = played(4, 8, [])
    come_or_go(match, 0, False)
    assert come_or_go(match, 0, True) == come_or_go(match, 1, True) == FINE
    assert match.roles(0) == (1, [3, 2]) and match.result(0, 7, NOBODY) == 1


def test_a_seat_that_is_needed_cannot_sit_out():
    match = played(4, 8, [])
    assert [come_or_go(match, seat, False) for seat in (1, 2, 3)] == [FINE, FINE, TOO_FEW]
    assert [come_or_go(match, seat, True) for seat in (1, 3)] == [FINE, NO_BREAKER]
    assert match.leftwards(0) == [0, 1, 3]
    match = played(4, 2, [1, 2])
    match.deciders = 1
    assert [come_or_go(match, seat, False) for seat in (1, 3)] == [NO_RIVAL, FINE]


def test_a_tie_with_an_absent_seat_stays_shared():
    match = played(4, 2, [1, 2])
    assert match.tied()
    come_or_go(match, 1, False)
    assert match.leaders() == [1, 2] and not match.tied()


@pytest.mark.parametrize(
    ("rounds", "deciders", "results", "after"),
    [
        (5, 0, [4, 5, 1], (1, 0, [4, 5])),
        (1, 1, [4, 4, 1], (1, 0, [4, 4])),
        (1, 2, [4, 4, 3, 3], (1, 1, [4, 4, 3, 3])),
    ],
)
def test_an_early_finish_counts_whole_rounds_only(rounds, deciders, results, after):
    match = played(2, rounds, results)
    match.deciders = deciders
    finish(match)
    assert match.over() and (match.rounds, match.deciders, match.results) == after


def test_a_replay_keeps_its_own_decider_and_drops_later_ones():
    match = played(3, 2, [1, 2, NOBODY])
    match.deciders = 2
    rewind(match, 2)
    assert (match.results, match.deciders) == ([1, 2], 1)
    rewind(match, 1)
    assert (match.results, match.deciders) == ([1], 0)


def test_the_maker_of_an_unbroken_decider_wins_it_only_if_tied():
    assert played(3, 2, [1, 2]).result(2, 7, NOBODY) == NOBODY
    assert played(3, 3, [1, 2, 0]).result(3, 7, NOBODY) == 0


def test_four_deciders_are_the_most():
    match = played(2, 1, [4, 4] * 4)
    match.deciders = 3
    assert match.tied()
    match.deciders, match.results = 4, [4, 4] * 5
    assert match.over() and not match.tied()


def test_a_return_does_not_change_who_was_to_make_next():
    match = played(4, 8, [])
    come_or_go(match, 1, False)
    match.results = [2, 3]
    come_or_go(match, 1, False)
    assert [match.roles(leg)[0] for leg in range(5)] == [0, 2, 3, 0, 1]


def test_a_replay_is_for_whoever_is_present_now():
    match = played(4, 8, [1])
    come_or_go(match, 3, False)
    rewind(match, 0)
    assert match.roles(0) == (0, [1, 2])
