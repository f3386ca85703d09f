"""The days' challenges. Each day counts once, in whatever order the dates come."""

from __future__ import annotations

from bullcow.core.records import runs
from bullcow.core.records.records import DAYS_PLAYED, DAYS_WON, LONGEST_DAY_STREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.records.records import Records

_MOST_RUNS = 12


def tried(records: Records, day: int) -> bool:
    return bool(runs.around(records.days_tried, day))


def streak(records: Records, today: int | None) -> int:
    """The days in a row that were cracked. With no date, it is as it stood after the last."""
    if today is None:
        today = (runs.listed(records.days_tried) or [(0, 0)])[0][1]
    # Tomorrow too, for after a flight west.
    days = [today] if tried(records, today) else [today - 1, today + 1]
    return max([len(runs.around(records.days_cracked, day)) for day in days])


def count(records: Records, day: int, won: bool) -> None:
    if tried(records, day):
        return
    records.days_tried = runs.added(records.days_tried, day, _MOST_RUNS)
    records.add(DAYS_PLAYED)
    if won:
        records.days_cracked = runs.added(records.days_cracked, day, _MOST_RUNS)
        records.add(DAYS_WON)
        records.add(
            LONGEST_DAY_STREAK, max(0, streak(records, day) - records.counts[LONGEST_DAY_STREAK])
        )
