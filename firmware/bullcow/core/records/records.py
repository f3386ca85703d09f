"""The player's records: one array of 16-bit counters, saved as it is."""

from __future__ import annotations

from array import array

from bullcow.core.game.rules import PRESETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game

# A page for each named rule set, then one for custom and sly games. A page ends with nine
# BINS, for wins in 1 to 9 or more guesses; EXCESS sums the guesses beyond nine.
PLAYED, WON, ASSISTED, STREAK, LONGEST, BEST, EXCESS, BINS = range(8)
PAGE = 16
OTHER = 5
DUELS = 96  # For each level: won, tied, lost.
PUZZLES = 105  # For each grade: tried, solved, solved with hints.
CASUAL_DUELS = 114  # As for the other levels.
HARD_WINS = 117  # For each page, the wins that were in hard mode.
# The day's challenge. Days count from 2000-01-01.
LAST_DAY, LAST_DAY_WON, DAYS_PLAYED, DAYS_WON, DAY_STREAK, LONGEST_DAY_STREAK = range(123, 129)
SIZE = 129
_CASUAL = 3  # The level that was added last.


def duel_row(level: int) -> int:
    """Where a level's duels won, tied and lost are counted."""
    return CASUAL_DUELS if level == _CASUAL else DUELS + 3 * level


class Records:
    def __init__(self) -> None:
        self.counts = array("H", [0] * SIZE)

    def add(self, index: int, amount: int = 1) -> None:
        self.counts[index] = max(0, min(0xFFFF, self.counts[index] + amount))

    def solo(self, game: Game, sly: bool) -> None:
        """An assisted win neither extends a streak nor ends it."""
        counts = self.counts
        page = PAGE * (PRESETS.index(game.rules) if game.rules in PRESETS and not sly else OTHER)
        guesses = len(game.moves)
        self.add(page + PLAYED)
        if not game.won():
            counts[page + STREAK] = 0
        elif game.assisted:
            self.add(page + ASSISTED)
        else:
            self.add(page + WON)
            self.add(page + STREAK)
            self.add(HARD_WINS + page // PAGE, game.hard)
            self.add(page + BINS + min(guesses, 9) - 1)
            self.add(page + EXCESS, max(0, guesses - 9))
            counts[page + LONGEST] = max(counts[page + LONGEST], counts[page + STREAK])
            counts[page + BEST] = min(counts[page + BEST] or guesses, guesses)

    def puzzle(self, game: Game) -> None:
        row = PUZZLES + 3 * (game.seed // 1000 - 1)
        self.add(row)
        if game.won():
            self.add(row + 1 + game.assisted)

    def day_streak(self, today: int | None) -> int:
        """The days in a row whose challenge was won. A day that was missed ends it."""
        missed = today is not None and not 0 <= today - self.counts[LAST_DAY_WON] <= 1
        return 0 if missed else self.counts[DAY_STREAK]

    def begin_day(self, today: int) -> None:
        self.counts[DAY_STREAK] = self.day_streak(today)
        self.counts[LAST_DAY] = today
        self.add(DAYS_PLAYED)

    def end_day(self, won: bool) -> None:
        counts = self.counts
        if won:
            self.add(DAYS_WON)
            self.add(DAY_STREAK)
            counts[LAST_DAY_WON] = counts[LAST_DAY]
            counts[LONGEST_DAY_STREAK] = max(counts[LONGEST_DAY_STREAK], counts[DAY_STREAK])
        else:
            counts[DAY_STREAK] = 0
