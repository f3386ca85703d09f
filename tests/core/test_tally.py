from hypothesis import given
from hypothesis import strategies as st

from bullcow.core.records.tally import MOST_NAMES, count, rows


def test_rows_come_best_first():
    tally = count(b"", ["AL", "BO", "Star"], ["BO"])
    tally = count(tally, ["AL", "BO"], ["AL", "BO"])
    tally = count(tally, ["MAXINE", "Star"], ["MAXINE"])
    assert rows(tally) == [("BO", 2, 2), ("MAXINE", 1, 1), ("AL", 2, 1), ("Star", 2, 0)]


def test_two_seats_of_one_name_count_once():
    assert rows(count(b"", ["AL", "AL"], ["AL"])) == [("AL", 1, 1)]


def test_a_match_can_be_taken_out_again():
    before = count(b"", ["AL", "BO"], ["AL"])
    after = count(before, ["AL", "CY"], ["CY"])
    assert rows(count(after, ["AL", "CY"], ["CY"], -1)) == rows(before)
    assert count(b"", ["AL"], ["AL"], -1) == b""


def test_a_full_tally_forgets_whoever_played_longest_ago():
    tally = b""
    for number in [*range(MOST_NAMES), 0, MOST_NAMES]:
        tally = count(tally, [f"N{number}"], [])
    assert {row[0] for row in rows(tally)} == {f"N{n}" for n in range(MOST_NAMES + 1)} - {"N1"}


def test_counts_stop_at_their_largest():
    assert rows(count(b"AL\0\0\0\0" + b"\xff" * 4, ["AL"], ["AL"])) == [("AL", 65535, 65535)]


@given(st.lists(st.binary(max_size=10) | st.just(b"AL\0\0\0\0\2\0\1\0"), max_size=25))
def test_any_bytes_are_safe(parts):
    tally = count(b"".join(parts), ["ZED"], ["ZED"])
    assert len(tally) <= 255 and ("ZED", 1, 1) in rows(tally)
    assert all(name.isprintable() and won <= played for name, played, won in rows(tally))
