"""Sets of days and of numbers, and dates."""

from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from bullcow.core.records import challenges, days, runs
from bullcow.core.records.records import DAYS_PLAYED, DAYS_WON, LONGEST_DAY_STREAK, Records
from bullcow.wording import counted


@given(st.lists(st.integers(0, 20)))
def test_runs_hold_what_a_set_would(numbers):
    packed = b""
    for number in numbers:
        packed = runs.added(packed, number, 11)
    assert {number for number in range(22) if runs.around(packed, number)} == set(numbers)
    assert len(packed) == 4 * sum(number - 1 not in numbers for number in set(numbers))


def test_the_run_that_has_lain_longest_is_forgotten():
    packed = b""
    for number in (1, 5, 2, 9):
        packed = runs.added(packed, number, 2)
    assert runs.listed(packed) == [(9, 9), (1, 2)]


@given(st.lists(st.tuples(st.integers(1, 20), st.booleans())))
def test_each_day_counts_once_in_any_order(games):
    records, first = Records(), dict(reversed(games))
    for day, won in games:
        days.count(records, day, won)
    longest = max(map(len, "".join(" x"[first.get(day, 0)] for day in range(21)).split(" ")))
    counts = [records.counts[at] for at in (DAYS_PLAYED, DAYS_WON, LONGEST_DAY_STREAK)]
    assert counts == [len(first), sum(first.values()), longest]


def test_dates():
    for day in (*range(0, 36_500, 37), *range(10_220, 10_290)):
        assert date(*days.date_of(day)) == date(2000, 1, 1) + timedelta(day)


def test_the_next_number_is_new_and_wraps():
    records = Records()
    for number, following in (42, 43), (44, 45), (43, 45), (0, 1), (9999, 1), (41, 45):
        challenges.count(records, number, True)
        assert challenges.next_number(records) == following


def test_plurals():
    said = [counted(1, "bull"), counted(0, "cow"), counted(2, "guess"), counted(2, "match")]
    assert said == ["1 bull", "0 cows", "2 guesses", "2 matches"]
