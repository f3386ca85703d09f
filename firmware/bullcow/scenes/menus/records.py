"""The records: a page for each rule set, then duels, puzzles, the table and the days."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import PRESETS
from bullcow.core.records import days, records, tally
from bullcow.destination import HOME, Go
from bullcow.scenes.scene import Scene
from bullcow.session import GRADES, LEVELS, PRESET
from bullcow.ui.keys import ACROSS, ALONG, SELECT, A, B
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, DIM, GOLD, HAPPY
from bullcow.ui.parts import chart
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.chart import Row

PERFECT_AVERAGES = (270, 354, 493, 521, 434)  # Of the books, in hundredths of a guess.
_DUELS, _PUZZLES, _TABLE, _DAYS = range(records.OTHER + 1, records.OTHER + 5)
# Each page's title, and where to go to fill it.
_PAGES = [(rules.name, Go("menus.solo", row)) for row, rules in enumerate(PRESETS)] + [
    ("Custom and sly", Go("menus.solo", len(PRESETS))),
    ("Duels", Go("menus.duel")),
    ("Puzzles", Go("coach.puzzle")),
    ("Table", Go("table.table")),
    ("Daily challenge", Go("menus.challenge", HOME)),
]


class Records(Scene):
    first = 0  # The top row of a long table.
    heads: tuple[str, ...]
    rows: list[Row]

    def enter(self) -> None:
        played_days = self.session.records.counts[records.DAYS_PLAYED]
        self.pages = len(_PAGES) if played_days or self.services.today() is not None else _DAYS
        self._show(self.session.settings[PRESET])

    def actions(self) -> list[Action]:
        actions: list[Action] = [(ACROSS, "page", self._turn), (ALONG, "", self._scroll)]
        if self.empty:
            actions.append((A, "play", _PAGES[self.page][1]))
        return actions + [
            (B, "back", HOME),
            (SELECT, "" if self.empty else "reset", Go("menus.erase")),
        ]

    def _turn(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._show((self.page + step) % self.pages)

    def _scroll(self, step: int) -> None:
        """Up and Down go through a long table, and on to the next page."""
        shown = chart.rows_shown(self.services.layout.body)
        first = self.first + step * shown
        if self.heads and 0 <= first < len(self.rows):
            self.first = first
        else:
            self._turn(step)

    def _show(self, page: int) -> None:
        self.services.turn_page()
        self.page, self.first = page, 0
        self.heads, self.rows = self._table()
        self.empty = all(count in (0, "-") for row in self.rows for count in row[1:])

    def _table(self) -> tuple[tuple[str, ...], list[Row]]:
        """The page's column heads, if it has columns, and its rows: a label and its counts."""
        kept, page = self.session.records, self.page
        counts = kept.counts

        def three(label: str, at: int) -> Row:
            return label, counts[at], counts[at + 1], counts[at + 2]

        if page == _DUELS:
            return ("Won", "Tied", "Lost"), [
                three(name, records.duel_row(level)) for name, level in LEVELS
            ]
        if page == _PUZZLES:
            rows = [three(name, records.PUZZLES + 3 * grade) for grade, name in enumerate(GRADES)]
            return ("Tried", "Won", "Hint"), rows
        if page == _TABLE:
            return ("Played", "Won"), list(tally.rows(self.session.tally))
        if page == _DAYS:
            return ("Days",), [
                ("Played", counts[records.DAYS_PLAYED]),
                ("Cracked", counts[records.DAYS_WON]),
                ("Streak", days.streak(kept, self.services.today())),
                ("Longest", counts[records.LONGEST_DAY_STREAK]),
            ]
        start = page * records.PAGE
        figures: list[Row] = [
            ("Played", counts[start + records.PLAYED]),
            ("Won", counts[start + records.WON]),
            ("Streak", counts[start + records.STREAK]),
            ("Longest", counts[start + records.LONGEST]),
            ("Best", counts[start + records.BEST] or "-"),
            ("Hinted", counts[start + records.ASSISTED]),
        ]
        hard = counts[records.HARD_WINS + page]
        return (), (figures + [("Hard", hard)] if hard else figures)

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        header(screen, _PAGES[self.page][0], "%d/%d" % (self.page + 1, self.pages))
        if self.empty:
            words = Words("Nothing here yet.", "Shall we play?", ink=DIM, last_ink=GOLD)
            card(screen, Faces(BULL_FACE, COW_FACE + HAPPY, grows=True), words)
        elif self.heads:
            chart.draw_table(screen, body, self.heads, self.rows, self.first)
        else:
            start = self.page * records.PAGE
            page = self.session.records.counts[start : start + records.PAGE]
            perfect = PERFECT_AVERAGES[self.page] if self.page < records.OTHER else 0
            rest = chart.draw_figures(screen, body, self.rows)
            chart.draw_wins(screen, rest, list(page[records.BINS :]), page[records.EXCESS], perfect)
