"""One chapter of the ladder: its lesson, and its puzzles with their stars."""

from __future__ import annotations

from bullcow.core.records.stars import MOST, PER_CHAPTER
from bullcow.ui.keys import ALONG, LEFT, PICK, RIGHT
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import (
    CALM,
    COW_FACE,
    DIM,
    GOLD,
    GREEN,
    HAPPY,
    MARK_WIDTH,
    MARKS,
    NIGHT,
    SKY,
    SLATE,
    WHITE,
)
from bullcow.ui.parts.card import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


COLUMNS = 5  # Puzzles in a line. Line 0 is the lesson.
LINES = 1 + PER_CHAPTER // COLUMNS
_TILE = LINE + ICON + 1  # A puzzle's height.
_WIDTH = COLUMNS * (MOST * ICON + PADDING)
_LESSON = "Lesson"


def rungs(
    screen: Screen,
    name: str,
    chapter: int,
    solved: list[int],
    stars: bytes,
    cursor: tuple[int, int],
) -> None:
    """`solved` is for every chapter, and `stars` for this one. `cursor` is a line and a column."""
    area = screen.layout.body
    face = COW_FACE + (HAPPY if solved[chapter] == PER_CHAPTER else CALM)
    if area.width >= _WIDTH + MASCOT:
        scale = 2 if area.width >= _WIDTH + 2 * MASCOT else 1
        size = scale * MASCOT
        screen.mascot(area.right - size - MARGIN, area.stack(size)[0], face, scale)
        area = area.column(area.x, area.width - size - PADDING)
    elif screen.layout.tall:
        area = area.band(area.y, area.height - MASCOT - PADDING)
        screen.mascot(area.middle - MASCOT // 2, area.bottom + 1, face)
    height = max(LINE, screen.layout.finger)
    rail, title, lesson, first, second = area.stack(PADDING + 1, LINE, height, _TILE, _TILE)
    _draw_rail(screen, area.band(rail, PADDING + 1), chapter, solved)
    screen.center(title, name, SKY, 1, area.middle)
    screen.say("words", name)
    if solved[chapter] == PER_CHAPTER:
        x = area.middle + GLYPH * len(name) // 2 + PADDING
        screen.sprite(x, title + 1, theme.ICONS, theme.TROPHY, GOLD)
        screen.say("words", "Chapter done")
    _draw_lesson(screen, area.band(lesson, height), not cursor[0])
    for line, y in enumerate((first, second)):
        _draw_puzzles(
            screen, area.band(y, _TILE), line, stars, cursor[1] if cursor[0] == line + 1 else -1
        )


def _draw_lesson(screen: Screen, area: Area, chosen: bool) -> None:
    """Between the arrows that lead to the other chapters."""
    width, y = GLYPH * len(_LESSON) + 2 * PADDING, area.stack(LINE)[0]
    screen.box(area.middle - width // 2, area.y, width, area.height, GOLD if chosen else SLATE)
    screen.center(y, _LESSON, NIGHT if chosen else WHITE, 1, area.middle)
    screen.say("item", _LESSON, chosen)
    screen.target(_LESSON, area.middle - width // 2, area.y, width, area.height, PICK, 0, 0)
    for arrow, step in ((LEFT, -1), (RIGHT, 1)) if chosen or screen.layout.touch else ():
        x = area.middle + step * width
        screen.key(x - LINE // 2, y, arrow)
        label = screen.key_names[arrow]
        screen.target(label, x - width // 2, area.y, width, area.height, ALONG, step * LINES)


def _draw_rail(screen: Screen, area: Area, here: int, solved: list[int]) -> None:
    """A bar for each chapter: thin until it is done, and gold for this one."""
    pitch = area.width // len(solved)
    x = area.middle - pitch * len(solved) // 2
    for chapter, count in enumerate(solved):
        height = area.height if chapter == here else PADDING - 1 if count == PER_CHAPTER else 1
        ink = GOLD if chapter == here else GREEN if count else DIM
        screen.box(x + 1, area.bottom - height, pitch - MARGIN, height, ink)
        x += pitch


def _draw_puzzles(screen: Screen, area: Area, line: int, stars: bytes, chosen: int) -> None:
    pitch, first = area.width // COLUMNS, line * COLUMNS
    x = area.middle - pitch * COLUMNS // 2 + pitch // 2
    for column in range(COLUMNS):
        number, won = str(first + column + 1), stars[first + column]
        if column == chosen:
            screen.box(x - ICON, area.y, 2 * ICON, LINE, GOLD)
        screen.center(area.y, number, NIGHT if column == chosen else WHITE, 1, x)
        tiles = bytes([theme.STAR] * won + [theme.NO_STAR] * (MOST - won))
        screen.tiles(x - MOST * MARK_WIDTH // 2, area.y + LINE + 1, MARKS, tiles)
        screen.target(number, x - pitch // 2, area.y, pitch, area.height, PICK, line + 1, column)
        x += pitch
    screen.say("rungs", first + 1, stars[first : first + COLUMNS], chosen)


class Trophies(Piece):
    """One for each chapter, in gold if it is done."""

    size = ICON

    def __init__(self, done: list[bool]) -> None:
        self.done = done

    def draw(self, screen: Screen, area: Area) -> None:
        x = area.middle - LINE * len(self.done) // 2 + 1
        for done in self.done:
            screen.sprite(x, area.y, theme.ICONS, theme.TROPHY, GOLD if done else SLATE)
            x += LINE
        screen.say("words", "%d of %d chapters" % (sum(self.done), len(self.done)))
