"""Challenge numbers, and the skill score on a challenge's card."""

from itertools import pairwise
from zlib import crc32

import pytest

from bullcow.core.game import challenge
from bullcow.core.game.rules import spell


def test_a_challenge_never_changes_its_code():
    codes = [challenge.secret(number) for number in range(10000)]
    assert [spell(codes[n]) for n in (0, 1, 1234, 9999)] == ["8471", "6581", "2397", "8457"]
    assert crc32(b"".join(codes)) == 1043271067
    assert challenge.RULES.name == "Classic" and not any(map(challenge.RULES.fault, codes))


def test_a_day_never_changes_its_challenge_and_none_comes_twice():
    numbers = [challenge.of_day(day) for day in range(10000)]
    assert numbers[:3] == [1147, 2097, 5903]
    assert crc32(repr(numbers).encode()) == 2390204488
    assert sorted(numbers) == list(range(10000))
    assert len({(later - earlier) % 10000 for earlier, later in pairwise(numbers)}) > 6000


@pytest.mark.parametrize("day", [0, 9497, 10000, 36524])
def test_a_number_tells_its_days(day):
    days = challenge.days_of(challenge.of_day(day))
    assert day in days and len({challenge.of_day(other) for other in days}) == 1


@pytest.mark.parametrize("number", [-1, 10000])
def test_other_numbers_are_refused(number):
    with pytest.raises(ValueError, match="0000 to 9999"):
        challenge.secret(number)
