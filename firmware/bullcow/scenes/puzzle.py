"""Chooses a puzzle, by grade or by number, and builds it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.puzzle import FIRST, LAST, make
from bullcow.core.rules import Rules, spell
from bullcow.menu import Menu
from bullcow.session import GRADES, PUZZLE
from bullcow.ui.entry import Entry
from bullcow.ui.theme import BULL_FACE, COW_FACE, DIM, HAPPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item
    from bullcow.scene import Task
    from bullcow.ui.screen import Screen

_DESCRIPTIONS = ("3 digits from 1-6", "4 digits from 1-7", "4 digits from 0-9")


class Puzzle(Menu):
    title = "Puzzle"
    faces = (COW_FACE + HAPPY, COW_FACE, BULL_FACE)
    entry: Entry | None = None

    def enter(self) -> None:
        self.cursor = self.app.memo.get("grade", 0)

    def items(self) -> list[Item]:
        numbers = ["#%d" % number for number in self.session.puzzles]
        return list(zip(GRADES, numbers, _DESCRIPTIONS)) + [
            ("By number", "", "Race a friend; not counted")
        ]

    def choose(self) -> str | None:
        if self.cursor < len(GRADES):
            self.job = self._build(self.session.puzzles[self.cursor])
        else:
            self.entry = Entry(Rules(4, 0, 9, True, 1), b"\1\0\0\1")
        return None

    def key(self, key: str) -> str | None:
        if not (self.job or self.entry):
            return super().key(key)
        if key == "B":
            self.job = self.entry = None
        elif self.entry and not self.job and not self.entry.key(key) and key == "A":
            number = int(spell(self.entry.code))
            if FIRST <= number <= LAST:
                self.job = self._build(number)
            else:
                self.refuse("Numbers run 1000 to 3999")
        return None

    def _build(self, number: int) -> Task:
        game = yield from make(number)
        self.app.memo["grade"] = number // 1000 - 1
        self.session.begin(PUZZLE, game.rules)
        self.session.adopt(game)
        self.app.save()
        self.app.sound.play(tunes.START)
        return "play"

    def draw(self, screen: Screen) -> None:
        middle = screen.height // 2
        if self.job:
            screen.header(self.title)
            screen.center(middle - 6, "Thinking...", DIM)
            screen.keys(b"B cancel")
        elif self.entry:
            screen.header("Puzzle number")
            self.entry.draw(screen, middle - 24)
            screen.center(middle + 4, "The first digit is the", DIM)
            screen.center(middle + 16, "grade: 1 easy to 3 hard", DIM)
            screen.keys(b"A play B back")
        else:
            super().draw(screen)
