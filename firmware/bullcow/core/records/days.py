"""The days' challenges. Each day counts once, in whatever order the dates come."""

from __future__ import annotations

from bullcow.core.records import runs
from bullcow.core.records.records import DAY_PAGE, DAYS_PLAYED, DAYS_WON, LONGEST_DAY_STREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.records.records import Records

_MOST_RUNS = 12
_MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_FOUR_YEARS = 4 * 365 + 1


def date_of(day: int) -> tuple[int, int, int]:
    """The year, month and day of a day counted from 2000-01-01. It holds until 2100."""
    year, month, day = 2000 + day // _FOUR_YEARS * 4, 0, day % _FOUR_YEARS
    while True:
        length = _MONTHS[month] + (month == 1 and not year % 4)
        if day < length:
            return year, month + 1, day + 1
        year, month, day = year + (month == 11), (month + 1) % 12, day - length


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
    records.page = DAY_PAGE
    if won:
        records.days_cracked = runs.added(records.days_cracked, day, _MOST_RUNS)
        records.add(DAYS_WON)
        records.add(
            LONGEST_DAY_STREAK, max(0, streak(records, day) - records.counts[LONGEST_DAY_STREAK])
        )
