"""The ladder's map: a chapter's lesson and puzzles, with their stars."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.reasoner.ladder import heading
from bullcow.core.records.stars import (
    CHAPTERS,
    MOST,
    PER_CHAPTER,
    PUZZLES,
    rung_at,
    rung_of,
    stars_of,
)
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, ALONG, PICK, SELECT, A, B
from bullcow.ui.paint.theme import COW_FACE, DIM, SAD
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.rungs import COLUMNS, LINES, rungs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_BACK = Go("coach.puzzle", 4)


class Ladder(Scene):
    def enter(self, index: int = -1, lesson: bool = False) -> None:
        """It opens where the player was, or else on the first puzzle or chapter without a star."""
        self.stars = stars = bytes([stars_of(self.session.stars, at) for at in range(PUZZLES)])
        self.total = sum(stars)
        firsts = range(0, PUZZLES, PER_CHAPTER)
        chapters = [list(stars[first : first + PER_CHAPTER]) for first in firsts]
        self.solved = [PER_CHAPTER - chapter.count(0) for chapter in chapters]
        if index < 0 and self.session.rung:
            index, lesson = rung_at(self.session.rung)
        elif index < 0:
            index = max(0, stars.find(b"\0"))
            lesson = not self.solved[index // PER_CHAPTER]
        self.column = index % COLUMNS
        self.chapter = -1
        chapter, number = divmod(index, PER_CHAPTER)
        self._go_to(chapter * LINES + (0 if lesson else 1 + number // COLUMNS))

    def _go_to(self, line: int) -> None:
        """The lines of all the chapters run on from one another."""
        chapter, self.line = divmod(line % (CHAPTERS * LINES), LINES)
        self.index = chapter * PER_CHAPTER
        if self.line:
            self.index += (self.line - 1) * COLUMNS + self.column
        self.session.rung = rung_of(self.index, not self.line)
        if chapter != self.chapter:
            self.chapter = chapter
            try:
                title, _ = heading(chapter)
                self.name = "%d. %s" % (chapter + 1, title)
            except OSError:
                self.name = ""

    def actions(self) -> list[Action]:
        if not self.name:
            return [(B, "back", _BACK)]
        return [
            (ALONG, "", self._climb),
            (ACROSS, "", self._move),
            (A, "play" if self.line else "learn", self._open),
            (B, "back", _BACK),
            (SELECT, "skip", self._skip),
            (PICK, "", self._pick),
        ]

    def _open(self) -> Go:
        return Go("coach.rung", self.index) if self.line else Go("coach.chapter", self.chapter)

    def _pick(self, line: int, column: int) -> Go:
        self.column = column
        self._go_to(self.chapter * LINES + line)
        return self._open()

    def _climb(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._go_to(self.chapter * LINES + self.line + step)

    def _move(self, step: int) -> None:
        """Along the puzzles, or from one lesson to the next."""
        if self.line:
            lines, self.column = divmod(self.column + step, COLUMNS)
            self._climb(lines)
        else:
            self._climb(step * LINES)

    def _skip(self) -> None:
        self._climb(LINES - self.line)

    def view(self, screen: Screen) -> None:
        header(screen, "Ladder", "%d/%d stars" % (self.total, MOST * PUZZLES))
        if self.name:
            stars = self.stars[self.chapter * PER_CHAPTER : (self.chapter + 1) * PER_CHAPTER]
            rungs(screen, self.name, self.chapter, self.solved, stars, (self.line, self.column))
        else:
            words = Words("ladder.bin is damaged.", "Flash the game again.", last_ink=DIM)
            card(screen, Faces(COW_FACE + SAD), words)
