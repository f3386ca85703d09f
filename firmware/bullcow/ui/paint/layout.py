"""Where things go on a display of any size.

Scenes draw in logical pixels, of which there are at least 160x120. A display with room to
spare first gets larger art, and then a roomier layout:

| Class  | Logical size              | Displays         |
|--------|---------------------------|------------------|
| small  | under 208 by under 156    | 160x128          |
| wide   | from 208 across           | 240x135, 320x170 |
| square | from 156 down             | 240x240, 240x320 |
| large  | both                      | 320x240, 480x320 |
"""

from __future__ import annotations

# The sizes of the art.
GLYPH = 6  # A character's width,
LINE = 12  # and its height.
ICON = 10
MASCOT = 32
NUMERAL = 12  # The width of a large digit,
NUMERAL_HEIGHT = 16
WHEEL = 18  # and both sides of the box that it is dialled in.
ROW = 11  # Of the history.
FINGER = 19  # The least side of a target on a touch screen: 44 CSS pixels on a small phone.

MARGIN = 2
PADDING = 4  # Between a box's edge and its text.

_LEAST_WIDTH, _LEAST_HEIGHT = 160, 120
_MOST_WIDTH, _MOST_HEIGHT = 320, 240  # Beyond these the picture is centred.
_WIDE, _TALL = 208, 156
_HISTORY_WIDTH = 106  # A row's number, five digits and five chips.
_WIDEST_GAP = 14


class Area:
    """A rectangle, without its right and bottom edges."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.right = x + width
        self.bottom = y + height
        self.middle = x + width // 2

    def inset(self, across: int, down: int = 0) -> Area:
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, y: int, height: int) -> Area:
        return Area(self.x, y, self.width, height)

    def column(self, x: int, width: int) -> Area:
        return Area(x, self.y, width, self.height)

    def stack(self, *heights: int) -> list[int]:
        """The tops of things of these heights, centred one under another with even gaps."""
        spare = self.height - sum(heights)
        gap = min(_WIDEST_GAP, max(0, spare) // (len(heights) + 1))
        y = self.y + (spare - gap * (len(heights) - 1)) // 2
        tops = []
        for height in heights:
            tops.append(y)
            y += height + gap
        return tops


class Layout:
    def __init__(self, width: int, height: int, touch: bool = False) -> None:
        """`width` and `height` are the display's. With `touch`, targets are made for a finger."""
        self.touch = touch
        self.finger = FINGER if touch else 0  # The least side of a target.
        display = width, height
        self.halves = 2  # Display pixels for every two logical ones.
        if width >= 2 * _LEAST_WIDTH and height >= 2 * _TALL:
            self.halves = 4
        elif 2 * width >= 3 * _LEAST_WIDTH and 2 * height >= 3 * _LEAST_HEIGHT:
            self.halves = 3
        self.width = width = min(_MOST_WIDTH, 2 * width // self.halves)
        self.height = height = min(
            _MOST_WIDTH if touch else _MOST_HEIGHT, 2 * height // self.halves
        )
        self.left = (display[0] - width * self.halves // 2) // 2  # Where the picture starts.
        self.top = (display[1] - height * self.halves // 2) // 2
        self.wide = width >= _WIDE
        self.middle = width // 2
        self.wheel = max(WHEEL, self.finger)  # From one to the next.
        self.foot = 0
        self.reserve(max(LINE, self.finger))

    def reserve(self, foot: int) -> None:
        """Share out what lies over the bottom `foot`: the legend, or a touch screen's buttons."""
        self.foot, width, height = foot, self.width, self.height - foot + LINE
        self.tall = height >= _TALL

        # Between the header and the foot.
        self.body = Area(MARGIN, LINE + 1, width - 2 * MARGIN, height - 2 * LINE - 2)

        # A game: the history and the side panel, over the row where a code is dialled.
        self.entry = self.body.band(self.body.bottom - WHEEL, WHEEL)
        above = self.body.band(self.body.y, self.body.height - WHEEL - 1)
        self.history = above.column(MARGIN, _HISTORY_WIDTH - MARGIN)
        self.side = above.column(_HISTORY_WIDTH + MARGIN, width - _HISTORY_WIDTH - MARGIN - 1)
        self.rows = (above.height + 1) // ROW

    def to_logical(self, point: tuple[int, int]) -> tuple[int, int]:
        """From the display's pixels."""
        return 2 * (point[0] - self.left) // self.halves, 2 * (point[1] - self.top) // self.halves
