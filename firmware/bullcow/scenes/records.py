"""The records: a page for each rule set, then duels and puzzles."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core import records
from bullcow.core.rules import PRESETS
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.session import GRADES, LEVELS, PRESET
from bullcow.ui.theme import DIM, GOLD, SKY, SLATE, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen

PERFECT_AVERAGES = (270, 354, 493, 521, 434)  # Of the books, in hundredths of a guess.
_TITLES = [rules.name for rules in PRESETS] + ["Custom and sly", "Duels", "Puzzles"]
_FIGURES = (
    ("Played", records.PLAYED),
    ("Won", records.WON),
    ("Streak", records.STREAK),
    ("Longest", records.LONGEST),
    ("Best", records.BEST),
    ("Hinted", records.ASSISTED),
)


class Records(Scene):
    def enter(self) -> None:
        self.page = self.session.settings[PRESET]

    def key(self, key: str) -> str | None:
        if key in ACROSS or key in ALONG:
            self.app.sound.play(tunes.MOVE)
            self.page = (self.page + (ACROSS.get(key) or ALONG[key])) % len(_TITLES)
        return {"B": "home", "SELECT": "erase"}.get(key)

    def draw(self, screen: Screen) -> None:
        screen.header(_TITLES[self.page], "%d/%d" % (self.page + 1, len(_TITLES)))
        if self.page <= records.OTHER:
            self._solo(screen)
        elif self.page == records.OTHER + 1:
            self._grid(screen, records.DUELS, LEVELS, ("Won", "Tied", "Lost"))
        else:
            self._grid(screen, records.PUZZLES, GRADES, ("Tried", "Won", "Hinted"))
        screen.keys(b"<> page SEL reset B back")

    def _grid(self, screen: Screen, at: int, rows: tuple[str, ...], heads: tuple[str, ...]) -> None:
        for row in range(3):
            y = 40 + 20 * row
            screen.right((80, 114, 156)[row], 22, heads[row], DIM)
            screen.box(2, y - 2, 156, 16)
            screen.text(5, y, rows[row], TAN)
            for column in range(3):
                screen.right(
                    (80, 114, 156)[column],
                    y,
                    str(self.session.records.counts[at + 3 * row + column]),
                )

    def _solo(self, screen: Screen) -> None:
        page = self.session.records.counts[
            self.page * records.PAGE : (self.page + 1) * records.PAGE
        ]
        for index, (label, field) in enumerate(_FIGURES):
            x, y = 3 + index % 2 * 77, 13 + index // 2 * 11
            screen.text(x, y, label, DIM)
            screen.right(x + 70 + index % 2 * 8, y, str(page[field]))
        bins = list(page[records.BINS :])
        floor = screen.height - 37
        total = page[records.EXCESS]
        screen.box(8, floor, 144, 1, SLATE)
        for index, wins in enumerate(bins):
            total += wins * (index + 1)
            if wins:
                height = 1 + wins * (floor - 51) // max(bins)
                screen.box(10 + 16 * index, floor - height, 12, height, SKY)
            screen.text(13 + 16 * index, floor + 1, "9+" if index == 8 else str(index + 1), DIM)
        if sum(bins):
            average = (200 * total // sum(bins) + 1) // 2
            screen.text(3, floor + 12, "You %d.%02d" % divmod(average, 100), SKY)
        if self.page < records.OTHER:
            perfect = PERFECT_AVERAGES[self.page]
            screen.box(16 * perfect // 100 - 1, floor, 3, 3, GOLD)
            screen.right(158, floor + 12, "Perfect %d.%02d" % divmod(perfect, 100), GOLD)
