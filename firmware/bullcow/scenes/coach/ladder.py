"""The ladder's map: a chapter's lesson and puzzles, with their stars."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.reasoner.ladder import heading
from bullcow.core.records.stars import CHAPTERS, MOST, PER_CHAPTER, PUZZLES, stars_of
from bullcow.destination import Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import ACROSS, ALONG, SELECT, A, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, GREEN, NIGHT, SKY, SLATE, WHITE
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_ACROSS = 5  # Puzzles in a line of the map. Line 0 is the lesson.
_LINES = 1 + PER_CHAPTER // _ACROSS
_TILE = LINE + ICON + 1  # A puzzle's height.
_MAP_WIDTH = _ACROSS * (MOST * ICON + PADDING)
_LESSON = "Lesson"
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
        self.column = index % _ACROSS
        self.chapter = -1
        chapter, number = divmod(index, PER_CHAPTER)
        self._go_to(chapter * _LINES + (0 if lesson else 1 + number // _ACROSS))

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
            index += (self.line - 1) * _ACROSS + self.column
        return [
            (ALONG, "", self._climb),
            (ACROSS, "", self._move),
            (A, "play" if self.line else "read", Go("coach.rung", index, not self.line)),
            (B, "back", _BACK),
            (SELECT, "skip", self._skip),
        ]

    def _climb(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._go_to(self.chapter * _LINES + self.line + step)

    def _move(self, step: int) -> None:
        """Along the puzzles, or from one lesson to the next."""
        if self.line:
            lines, self.column = divmod(self.column + step, _ACROSS)
            self._climb(lines)
        else:
            self._climb(step * _LINES)

    def _skip(self) -> None:
        self._climb(_LINES - self.line)

    def view(self, screen: Screen) -> None:
        layout = screen.layout
        area = layout.body
        header(screen, "Ladder", "%d/%d stars" % (self.total, MOST * PUZZLES))
        if not self.name:
            face, words = area.stack(MASCOT, 2 * LINE)
            screen.mascot(area.middle - MASCOT // 2, face, theme.COW_FACE + theme.SAD)
            screen.center(words, "ladder.bin is damaged.")
            screen.center(words + LINE, "Flash the game again.", DIM)
            return
        done = self.solved[self.chapter] == PER_CHAPTER
        face = theme.COW_FACE + (theme.HAPPY if done else theme.CALM)
        if area.width >= _MAP_WIDTH + MASCOT:
            scale = 2 if area.width >= _MAP_WIDTH + 2 * MASCOT else 1
            size = scale * MASCOT
            screen.mascot(area.right - size - MARGIN, area.stack(size)[0], face, scale)
            area = area.column(area.x, area.width - size - PADDING)
        elif layout.tall:
            area = area.band(area.y, area.height - MASCOT - PADDING)
            screen.mascot(area.middle - MASCOT // 2, area.bottom + 1, face)
        rail, name, lesson, first, second = area.stack(PADDING + 1, LINE, LINE, _TILE, _TILE)
        self._draw_rail(screen, area.band(rail, PADDING + 1))
        screen.line(area, name, self.name, SKY)
        width = GLYPH * len(_LESSON) + 2 * PADDING
        screen.box(area.middle - width // 2, lesson, width, LINE, SLATE if self.line else GOLD)
        screen.center(lesson, _LESSON, WHITE if self.line else NIGHT, 1, area.middle)
        self._draw_puzzles(screen, area.band(first, _TILE), 1)
        self._draw_puzzles(screen, area.band(second, _TILE), 2)

    def _draw_rail(self, screen: Screen, area: Area) -> None:
        """A bar for each chapter: thin until it is done, and gold for this one."""
        pitch = area.width // CHAPTERS
        x = area.middle - pitch * CHAPTERS // 2
        for chapter, solved in enumerate(self.solved):
            here, done = chapter == self.chapter, solved == PER_CHAPTER
            height = area.height if here else PADDING - 1 if done else 1
            ink = GOLD if here else GREEN if solved else DIM
            screen.box(x + 1, area.bottom - height, pitch - MARGIN, height, ink)
            x += pitch

    def _draw_puzzles(self, screen: Screen, area: Area, line: int) -> None:
        pitch = area.width // _ACROSS
        x = area.middle - pitch * _ACROSS // 2 + pitch // 2
        for column in range(_ACROSS):
            number = (line - 1) * _ACROSS + column
            stars = self.stars[self.chapter * PER_CHAPTER + number]
            chosen = (line, column) == (self.line, self.column)
            if chosen:
                screen.box(x - ICON, area.y, 2 * ICON, LINE, GOLD)
            screen.center(area.y, str(number + 1), NIGHT if chosen else WHITE, 1, x)
            tiles = bytes([theme.STAR] * stars + [theme.NO_STAR] * (MOST - stars))
            screen.tiles(x - MOST * theme.MARK_WIDTH // 2, area.y + LINE + 1, theme.MARKS, tiles)
            x += pitch
