"""The date, where something has set the board's clock."""

from __future__ import annotations

import time

_EPOCH_YEAR = 2000
_LAST_UNSET_YEAR = 2020  # A clock that nobody has set starts in 2000 or in 2020.


def today() -> int | None:
    """Days since 2000-01-01 in local time, or None if the clock holds no real date."""
    now = time.localtime()
    if now.tm_year <= _LAST_UNSET_YEAR:
        return None
    years = now.tm_year - _EPOCH_YEAR
    leap_days = (years + 3) // 4  # One for 2000 and for every fourth year after, up to 2100.
    return 365 * years + leap_days + now.tm_yday - 1


def minutes_to_midnight() -> int:
    now = time.localtime()
    return 60 * (24 - now.tm_hour) - now.tm_min
