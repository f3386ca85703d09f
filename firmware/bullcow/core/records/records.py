"""The player's records, kept as they are saved: 16-bit counters, and packed bytes."""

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
PER_GRADE = 1000  # Puzzles are numbered from this, one grade after another.
CASUAL_DUELS = 114  # As for the other levels.
HARD_WINS = 117  # For each page, the wins that were in hard mode.
DAYS_PLAYED, DAYS_WON, LONGEST_DAY_STREAK = 125, 126, 128  # Of the day's challenge.
OTHERS = 129  # For each of these: played, won.
TUTORIAL, CHALLENGE, NUMBERED, TOGETHER, MIND_READER = range(5)
SIZE = 144
# The pages that show them, after those of the rule sets and OTHER.
DUEL_PAGE, PUZZLE_PAGE, TABLE_PAGE, DAY_PAGE, OTHERS_PAGE = range(6, 11)
NO_PAGE = 255

RECENT = 10  # The games that are kept whole.
GRADE = 2  # Bytes: a game's skill, and its kind of worst mistake.
BEST_SKILL, NO_SKILL, TO_GRADE = 100, 254, 255
_EARLIER = 30  # The games before those, of which only the grade is kept.
_CASUAL = 3  # The level that was added last.


def duel_row(level: int) -> int:
    """Where a level's duels won, tied and lost are counted."""
    return CASUAL_DUELS if level == _CASUAL else DUELS + 3 * level


def fields(data: bytes) -> list[bytes]:
    """Splits bytes in which each value follows its length."""
    found, at = [], 0
    while at < len(data):
        found.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    return found


def field(data: bytes) -> bytes:
    """Bytes after their length."""
    return bytes((len(data),)) + data


def packed_past(skill: int, label: str, game: Game) -> bytes:
    """A finished game, as `recent` reads it."""
    return field(bytes((skill, 0)) + field(label.encode()) + game.packed())


def newest(recent: bytes, room: int) -> bytes:
    """As many of the recent games as fit in `room` bytes."""
    if len(recent) <= room:
        return recent
    end = 0
    while end + 1 + recent[end] <= room:
        end += 1 + recent[end]
    return recent[:end]


class Records:
    def __init__(self) -> None:
        self.counts = array("H", [0] * SIZE)
        self.page = NO_PAGE  # Where the last game was counted.
        # As in `runs`: the days' challenges, and those by number.
        self.days_tried = self.days_cracked = self.played = self.cracked = b""
        self.day_card = b""  # The last day's game, as one of the recent ones.
        self.recent = b""  # The last games, newest first, each after its length.
        self.grades = b""  # Those of the games before them.

    def add(self, index: int, amount: int = 1) -> None:
        self.counts[index] = max(0, min(0xFFFF, self.counts[index] + amount))

    def keep(self, game: Game, label: str, graded: bool) -> None:
        """Add to the last games. The one that has to go leaves its grade."""
        kept = fields(self.recent)
        if len(kept) >= RECENT and len(kept[-1]) >= GRADE and kept[-1][0] <= BEST_SKILL:
            self.grades = (self.grades + kept[-1][:GRADE])[-GRADE * _EARLIER :]
        newer = packed_past(TO_GRADE if graded else NO_SKILL, label, game)
        self.recent = newer + self.recent[: sum([1 + len(old) for old in kept[: RECENT - 1]])]

    def awaits_grading(self) -> bool:
        return any(entry and entry[0] == TO_GRADE for entry in fields(self.recent))

    def other(self, kind: int, won: bool) -> None:
        self.page = OTHERS_PAGE
        self.add(OTHERS + 2 * kind)
        self.add(OTHERS + 2 * kind + 1, won)

    def solo(self, game: Game, sly: bool) -> None:
        """An assisted win neither extends a streak nor ends it."""
        counts = self.counts
        self.page = PRESETS.index(game.rules) if game.rules in PRESETS and not sly else OTHER
        page = PAGE * self.page
        guesses = len(game.moves)
        self.add(page + PLAYED)
        if not game.won():
            counts[page + STREAK] = 0
        elif game.assisted:
            self.add(page + ASSISTED)
        else:
            self.add(page + WON)
            self.add(page + STREAK)
            self.add(HARD_WINS + self.page, game.hard)
            self.add(page + BINS + min(guesses, 9) - 1)
            self.add(page + EXCESS, max(0, guesses - 9))
            counts[page + LONGEST] = max(counts[page + LONGEST], counts[page + STREAK])
            counts[page + BEST] = min(counts[page + BEST] or guesses, guesses)

    def puzzle(self, game: Game) -> None:
        row = PUZZLES + 3 * (game.number // PER_GRADE - 1)
        self.page = PUZZLE_PAGE
        self.add(row)
        if game.won():
            self.add(row + 1 + game.assisted)
