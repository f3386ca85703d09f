"""The records: a page for each rule set, then duels, puzzles, the table, days and the rest."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import PRESETS
from bullcow.core.records import days, records, stars, tally
from bullcow.destination import HOME, Go
from bullcow.scenes.scene import Scene
from bullcow.session import PRESET
from bullcow.ui.keys import ACROSS, ALONG, SELECT, A, B
from bullcow.ui.paint.theme import BULL_FACE, COW_FACE, DIM, GOLD, HAPPY
from bullcow.ui.parts import chart
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.wording import GRADES, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.parts.chart import Row

PERFECT_AVERAGES = (270, 354, 493, 521, 434)  # Of the books, in hundredths of a guess.
_OTHERS = ("Tutorial", "Challenges", "Puzzle race", "Together", "Mind reader")  # As counted.
# Each page's title, and where to go to fill it.
_PAGES = [(rules.name, Go("menus.solo", row)) for row, rules in enumerate(PRESETS)] + [
    ("Custom and sly", Go("menus.solo", len(PRESETS))),
    ("Duels", Go("menus.duel")),
    ("Puzzles", Go("coach.puzzle")),
    ("Table", Go("table.table")),
    ("Daily challenge", Go("menus.challenge", HOME)),
    ("Other games", Go("menus.challenge_number", HOME)),
]


class Records(Scene):
    first = 0  # The top row of a long table.
    heads: tuple[str, ...]
    rows: list[Row]

    def enter(self, page: int = records.NO_PAGE) -> None:
        """Opens on `page`, or that of the last game, or else on any that is not empty."""
        kept = self.session.records
        dated = kept.counts[records.DAYS_PLAYED] or self.services.today() is not None
        self.pages = [at for at in range(len(_PAGES)) if dated or at != records.DAY_PAGE]
        usual = self.session.settings[PRESET]
        for candidate in [page, kept.page, usual] + self.pages + [usual]:
            if candidate in self.pages:
                self._show(candidate)
                if not self.empty or candidate == page:
                    break

    def refit(self) -> None:
        self.first = 0  # The page stays, though it may now show more of its rows.

    def actions(self) -> list[Action]:
        actions: list[Action] = [(ACROSS, "page", self._turn), (ALONG, "", self._scroll)]
        if self.empty and not self._only_unfinished():
            actions.append((A, "play", _PAGES[self.page][1]))
        else:
            actions.append((A, "history", Go("menus.history", Go("menus.records", self.page))))
        return actions + [
            (SELECT, "" if self.empty else "reset", Go("menus.erase")),
            (B, "back", HOME),
        ]

    def _only_unfinished(self) -> bool:
        """Whether games have ended, but all in matches that have not."""
        return self.session.records.page == records.NO_PAGE and bool(self.session.records.recent)

    def _turn(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self.services.turn_page()
        self._show(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])

    def _scroll(self, step: int) -> None:
        """Up and Down go through a long table, and on to the next page."""
        shown = chart.rows_shown(self.services.layout.body)
        first = self.first + step * shown
        if self.heads and 0 <= first < len(self.rows):
            self.first = first
        else:
            self._turn(step)

    def _show(self, page: int) -> None:
        self.page, self.first = page, 0
        self.heads, self.rows = self._table()
        self.empty = all(count in (0, "-") for row in self.rows for count in row[1:])

    def _table(self) -> tuple[tuple[str, ...], list[Row]]:
        """The page's column heads, if it has columns, and its rows: a label and its counts."""
        kept, page = self.session.records, self.page
        counts = kept.counts

        def three(label: str, at: int) -> Row:
            return label, counts[at], counts[at + 1], counts[at + 2]

        if page == records.DUEL_PAGE:
            return ("Won", "Tied", "Lost"), [
                three(name, records.duel_row(level)) for name, level in LEVELS
            ]
        if page == records.PUZZLE_PAGE:
            rows = [three(name, records.PUZZLES + 3 * grade) for grade, name in enumerate(GRADES)]
            return ("Tried", "Won", "Hint"), rows + [self._ladder()]
        if page == records.OTHERS_PAGE:
            return ("Played", "Won"), [
                (name, counts[records.OTHERS + 2 * kind], counts[records.OTHERS + 2 * kind + 1])
                for kind, name in enumerate(_OTHERS)
            ]
        if page == records.TABLE_PAGE:
            return ("Played", "Won"), list(tally.rows(self.session.tally))
        if page == records.DAY_PAGE:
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

    def _ladder(self) -> Row:
        tried = won = 0
        for index in range(stars.PUZZLES if any(self.session.stars) or self.session.costs else 0):
            earned = stars.stars_of(self.session.stars, index)
            won += bool(earned)
            tried += bool(earned or stars.costs_of(self.session.costs, index))
        return "Ladder", tried, won, "-"

    def view(self, screen: Screen) -> None:
        body = screen.layout.body
        header(
            screen,
            _PAGES[self.page][0],
            "%d/%d" % (self.pages.index(self.page) + 1, len(self.pages)),
        )
        if self.empty:
            lines = "Nothing here yet.", "Shall we play?"
            if self._only_unfinished():
                lines = "A match counts at its end.", "Its games are in History."
            words = Words(*lines, ink=DIM, last_ink=GOLD)
            card(screen, Faces(BULL_FACE, COW_FACE + HAPPY, grows=True), words)
        elif self.heads:
            chart.draw_table(screen, body, self.heads, self.rows, self.first)
        else:
            start = self.page * records.PAGE
            page = self.session.records.counts[start : start + records.PAGE]
            perfect = PERFECT_AVERAGES[self.page] if self.page < records.OTHER else 0
            rest = chart.draw_figures(screen, body, self.rows)
            chart.draw_wins(screen, rest, list(page[records.BINS :]), page[records.EXCESS], perfect)
