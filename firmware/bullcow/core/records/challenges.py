"""Which challenges have been played, by number or on their day, and which of those were cracked."""

from __future__ import annotations

from bullcow.core.game.challenge import NUMBERS, days_of
from bullcow.core.records import runs
from bullcow.core.records.records import CHALLENGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.records.records import Records

_MOST_RUNS = 32


def played(records: Records, number: int) -> bool:
    """A run of days from 0 stands for all those before an upgrade, played or not."""
    on_its_day = any(runs.around(records.days_tried, day).start for day in days_of(number))
    return on_its_day or bool(runs.around(records.played, number)) or cracked(records, number)


def cracked(records: Records, number: int) -> bool:
    on_its_day = any(runs.around(records.days_cracked, day) for day in days_of(number))
    return on_its_day or bool(runs.around(records.cracked, number))


def next_number(records: Records) -> int:
    """The first after the last one played that is still new. They start from 1."""
    number = ((runs.listed(records.played) or [(0, 0)])[0][1] + 1) % NUMBERS
    return runs.around(records.played, number).stop % NUMBERS or number


def count(records: Records, number: int, won: bool) -> None:
    records.other(CHALLENGE, won)
    records.played = runs.added(records.played, number, _MOST_RUNS)
    if won:
        records.cracked = runs.added(records.cracked, number, _MOST_RUNS)
