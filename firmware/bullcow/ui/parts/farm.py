"""Junior's picture, which needs no words: earlier rows, the doors with a guess, and the pen."""

from __future__ import annotations

from bullcow.ui.keys import LEFT, PICK, RIGHT, A, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import ICON, LINE, MARGIN, PADDING, ROW
from bullcow.ui.paint.theme import (
    ANIMALS,
    BULL_CHIP,
    COW_CHIP,
    DIGITS,
    DOOR,
    GOLD,
    HAND,
    MARK_WIDTH,
    NO_CHIP,
    SIGNS,
    SLATE,
    WHITE,
)
from bullcow.ui.parts.frame import header, mascot
from bullcow.ui.parts.rows import chips, draw_answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.ui.paint.layout import Layout
    from bullcow.ui.paint.screen import Screen

_NAMES = ("closed", "cat", "frog", "fish", "duck", "rabbit", "butterfly")  # By tile.
_PLACES = 3
_ANIMAL = 16  # Both its sides.
_DOOR = 2 * _ANIMAL
_STALL = _ANIMAL + PADDING  # The height of a box with an animal in it.
_ROWS_WIDTH = _PLACES * (_ANIMAL + 1) + MARGIN
_COUNTED_WIDTH = _PLACES * (MARK_WIDTH + ICON) + PADDING


def signs_of(secret: bytes, guess: bytes) -> bytes:
    """Each place's own chip. Bulls are paired first, and then cows from the left."""
    unpaired = [hidden for hidden, tried in zip(secret, guess) if hidden != tried]
    signs = bytearray()
    for hidden, tried in zip(secret, guess):
        signs.append(BULL_CHIP if hidden == tried else COW_CHIP if tried in unpaired else NO_CHIP)
        if signs[-1] == COW_CHIP:
            unpaired.remove(tried)
    return bytes(signs)


def trail(screen: Screen, title: str, won: int, steps: int) -> None:
    """A header with a star for each step."""
    header(screen, title)
    if not screen.notice:
        stars = bytes([theme.STAR + (step >= won) for step in range(steps)])
        screen.tiles(screen.layout.body.right - MARK_WIDTH * steps, 1, theme.MARKS, stars)
        screen.say("aside", "%d/%d stars" % (won, steps))


class Farm:
    """If `counted`, the animals wear their digits, and the earlier rows are as in Box 3."""

    def __init__(self, layout: Layout, game: Game, counted: bool) -> None:
        self.game, self.counted, body = game, counted, layout.body
        width = _COUNTED_WIDTH if counted else _ROWS_WIDTH
        if layout.wide:
            body = body.inset((body.width - width - _PLACES * (_DOOR + LINE) - LINE) // 2)
        self.rows = body.column(body.x, width)
        self.yard = pen = body.column(body.x + width + 1, body.width - width - 1)
        # Without the height for both, the hand shows where the chips land.
        self.scale = 2 if layout.tall and not counted else 1
        self.stall = self.scale * _ANIMAL + PADDING
        above = _DOOR + MARGIN + self.stall + 1
        if layout.tall:
            pen = layout.body
        self.pitch = min(_DOOR + LINE, pen.width // game.rules.high)
        big = self.pitch >= _DOOR + MARGIN and body.height >= above + 3 * _DOOR and not counted
        self.pen_scale = 1 + big
        height = self.pen_scale * _ANIMAL + PADDING
        self.pen = pen.band(body.bottom - height - 1, height)
        self.hand = self.pen.y - _ANIMAL
        if layout.tall:
            self.rows = self.rows.band(body.y, self.hand - body.y)
        spare = self.hand - body.y - above - (self.scale * ICON if layout.tall else 0)
        self.top = body.y + max(0, spare // 2)

    def draw_rows(self, screen: Screen, count: int, lit: int) -> None:
        """The newest of the first `count` guesses, or from the `lit` one on if it is older."""
        area, game = self.rows, self.game
        pitch = ROW + 1 if self.counted else _ANIMAL + ICON + PADDING
        room = (area.height - 1) // pitch
        first = max(0, count - room if lit < 0 else min(lit, count - room))
        x, y = area.x + 1, area.y + 1
        screen.panel(area)
        if not count:
            mascot(screen, area, theme.COW_FACE + theme.HAPPY, False)
        for row in range(first, min(count, first + room)):
            guess, answer = game.moves[row]
            if row == lit:
                screen.box(area.x, y - 1, area.width, pitch - 1 + self.counted, theme.WINE)
            if self.counted:
                screen.tiles(x, y + 1, DIGITS, guess, WHITE)
                left = area.right - _PLACES * ICON
                draw_answer(screen, left, y + 1, guess, chips(answer, _PLACES), 0, row == lit)
            else:
                signs = signs_of(game.secret, guess)
                screen.tiles(x + 1, y, ANIMALS, guess)
                screen.tiles(x + 1, y + _ANIMAL, SIGNS, signs)
                label = "Row %d%s" % (row + 1, ", tried already" * (row == lit))
                screen.say("animals", label, [_NAMES[animal] for animal in guess], signs)
            y += pitch

    def draw_doors(self, screen: Screen, answered: int, guess: bytes, signs: bytes) -> None:
        """A bull opens its door for good, unless the chips are only counted."""
        game, scale = self.game, self.scale
        pitch = min(_DOOR + LINE, self.yard.width // _PLACES)
        x = self.yard.middle - pitch
        y = self.top + _DOOR + MARGIN
        tried = [move[0] for move in game.moves[:answered]]
        over, doors = game.over() and answered == len(game.moves), []
        for place, hidden in enumerate(game.secret):
            found = hidden in [code[place] for code in tried + [guess] * (place < len(signs))]
            door = hidden if over or (found and not self.counted) else DOOR
            doors.append(_NAMES[door])
            screen.sprite(x - _ANIMAL, self.top, ANIMALS, door, 0, 2)
            width = min(pitch - MARGIN, _DOOR + PADDING)
            ink = SLATE if place == len(guess) else theme.PANEL
            screen.box(x - width // 2, y, width, self.stall, ink)
            if place < len(guess):
                self._draw_animal(screen, x, y + MARGIN, guess[place], scale)
                if len(guess) < _PLACES:
                    screen.target("", x - pitch // 2, y, pitch, self.stall, B)
            if place < len(signs):
                left = x - scale * _ANIMAL // 2
                screen.sprite(left, y + self.stall + 1, SIGNS, signs[place], 0, scale)
            x += pitch
        screen.say("animals", "Doors", doors, b"")
        screen.say("animals", "Guess", [_NAMES[animal] for animal in guess], signs)

    def _draw_animal(self, screen: Screen, middle: int, y: int, animal: int, scale: int) -> None:
        x = middle - (scale * _ANIMAL + (ICON if self.counted else 0)) // 2
        screen.sprite(x, y, ANIMALS, animal, 0, scale)
        if self.counted:
            screen.sprite(x + _ANIMAL + MARGIN, y + PADDING, DIGITS, animal, WHITE)

    def _middle(self, animal: int) -> int:
        return self.pen.middle + self.pitch * (2 * animal - 1 - self.game.rules.high) // 2

    def draw_pen(self, screen: Screen, animals: list[int], cursor: int) -> None:
        pen, pitch = self.pen, self.pitch
        for animal in animals:
            x = self._middle(animal) - pitch // 2
            if animal == cursor:
                screen.box(x, pen.y, pitch, pen.height, SLATE)
                screen.box(x, pen.bottom - 1, pitch, MARGIN, GOLD)
            self._draw_animal(screen, self._middle(animal), pen.y + MARGIN, animal, self.pen_scale)
            screen.target(_NAMES[animal], x, pen.y, pitch, pen.height, PICK, animal)
        screen.say("pen", [_NAMES[animal] for animal in animals], _NAMES[cursor] * (cursor > 0))

    def draw_cue(self, screen: Screen, animal: int, key: int) -> None:
        """A hand over `animal`, if any, and beside it the `key` to press, if any.

        A finger needs no key, but for B it gets a button.
        """
        x = self._middle(animal) if animal else self.yard.middle
        if animal:
            screen.sprite(x - _ANIMAL // 2, self.hand, ANIMALS, HAND)
            screen.say("words", "The hand points at the " + _NAMES[animal])
            beside = _ANIMAL // 2 + 1
            x += beside if x < self.yard.right - 2 * _ANIMAL else -beside - LINE
        if key == B and screen.layout.touch:
            screen.box(x - _ANIMAL, self.hand, _DOOR, _ANIMAL - 1, SLATE)
            screen.key(x - LINE // 2, self.hand + MARGIN, LEFT)
            screen.target("<", x - _ANIMAL, self.pen.y - _STALL, _DOOR, _STALL, B)
        elif key >= 0 and not screen.layout.touch:
            screen.key(x, self.hand + MARGIN, key)
            screen.say("key", screen.key_names[key], "undoes a stray animal" if key == B else "")

    def draw_onward(self, screen: Screen) -> None:
        """In the pen's place: the way on. A tap anywhere takes it."""
        body, pen = screen.layout.body, self.pen
        y = pen.stack(LINE)[0]
        screen.box(pen.middle - _DOOR, pen.y, 2 * _DOOR, pen.height, SLATE)
        screen.key(pen.middle - LINE // 2, y, RIGHT if screen.layout.touch else A)
        screen.say("words", "All found!" if self.game.won() else "There they are")
        screen.target("", body.x, body.y, body.width, body.height, A)
