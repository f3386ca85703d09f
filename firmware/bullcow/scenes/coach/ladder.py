"""The ladder's map: a chapter's lesson and puzzles, with their stars."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.reasoner.ladder import heading
from bullcow.core.records.stars import CHAPTERS, MOST, PER_CHAPTER, PUZZLES, stars_of
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, ALONG, PICK, SELECT, A, B
from bullcow.ui.paint.theme import COW_FACE, DIM, SAD
from bullcow.ui.parts.card import Faces, Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.rungs import COLUMNS, rungs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_LINES = 1 + PER_CHAPTER // COLUMNS
_BACK = Go("coach.puzzle", 4)


class Ladder(Scene):
    def enter(self, index: int = -1, lesson: bool = False) -> None:
        """It opens on the first puzzle without a star, or on the lesson of a new chapter."""
        self.stars = stars = bytes([stars_of(self.session.stars, at) for at in range(PUZZLES)])
        self.total = sum(stars)
        firsts = range(0, PUZZLES, PER_CHAPTER)
        chapters = [list(stars[first : first + PER_CHAPTER]) for first in firsts]
        self.solved = [PER_CHAPTER - chapter.count(0) for chapter in chapters]
        if index < 0:
            index = max(0, stars.find(b"\0"))
            lesson = not self.solved[index // PER_CHAPTER]
        self.column = index % COLUMNS
        self.chapter = -1
        chapter, number = divmod(index, PER_CHAPTER)
        self._go_to(chapter * _LINES + (0 if lesson else 1 + number // COLUMNS))

    def _go_to(self, line: int) -> None:
        """The lines of all the chapters run on from one another."""
        chapter, self.line = divmod(line % (CHAPTERS * _LINES), _LINES)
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
        index = self.chapter * PER_CHAPTER
        if self.line:
            index += (self.line - 1) * COLUMNS + self.column
        return [
            (ALONG, "", self._climb),
            (ACROSS, "", self._move),
            (A, "play" if self.line else "read", Go("coach.rung", index, not self.line)),
            (B, "back", _BACK),
            (SELECT, "skip", self._skip),
            (PICK, "", self._pick),
        ]

    def _pick(self, line: int, column: int) -> Go | None:
        self.line, self.column = line, column
        return self.press({A: ()})

    def _climb(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._go_to(self.chapter * _LINES + self.line + step)

    def _move(self, step: int) -> None:
        """Along the puzzles, or from one lesson to the next."""
        if self.line:
            lines, self.column = divmod(self.column + step, COLUMNS)
            self._climb(lines)
        else:
            self._climb(step * _LINES)

    def _skip(self) -> None:
        self._climb(_LINES - self.line)

    def view(self, screen: Screen) -> None:
        header(screen, "Ladder", "%d/%d stars" % (self.total, MOST * PUZZLES))
        if self.name:
            stars = self.stars[self.chapter * PER_CHAPTER : (self.chapter + 1) * PER_CHAPTER]
            rungs(screen, self.name, self.chapter, self.solved, stars, (self.line, self.column))
        else:
            words = Words("ladder.bin is damaged.", "Flash the game again.", last_ink=DIM)
            card(screen, Faces(COW_FACE + SAD), words)
