"""The title and the main menu."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, Go
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import PAD, A
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, ICONS, LOGO_HEIGHT, LOGO_WIDTH, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Handler
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_ITEMS = (
    ("Solo", "Break a hidden code", Go("menus.solo")),
    ("Table", "2 to 8 players or teams", Go("table.table")),
    ("Duel", "A match against me", Go("menus.duel")),
    ("Puzzle", "A few clues and one try", Go("coach.puzzle")),
    (
        "Mind reader",
        "I find the code you hide",
        Go("menus.pick", "mind_reader", "Mind reader", HOME),
    ),
    ("How to play", "Learn it in a minute", Go("menus.learn")),
    ("Records", "Wins, streaks and bests", Go("menus.records")),
    ("Settings", "Sound, light and self-test", Go("menus.settings")),
)
_COLUMN = 4  # Items.
_LABEL_AT = ICON + PADDING + MARGIN
_COLUMN_WIDTHS = (62, 86)
_WIDEST_PITCH = 18


class Home(Scene):
    def enter(self) -> None:
        self.session.end()
        self.cursor = self.session.home_item
        self.items: list[tuple[str, str, Handler]] = list(_ITEMS)
        if self.services.can_exit:
            self.items.append(("Exit", "Back to your other games", self.services.exit))

    def actions(self) -> list[Action]:
        return [(PAD, "move", self._move), (A, "choose", self._choose)]

    def _move(self, across: int, along: int) -> None:
        self.sound(tunes.MOVE)
        if across:
            self.cursor = (min(self.cursor, len(_ITEMS) - 1) + _COLUMN) % len(_ITEMS)
        self.cursor = (self.cursor + along) % len(self.items)

    def _choose(self) -> Go | None:
        self.sound(tunes.CONFIRM)
        self.session.home_item = self.cursor
        return self.items[self.cursor][2]()

    def draw(self, screen: Screen) -> None:
        layout = screen.layout
        page = layout.body.band(0, layout.body.bottom + 1)  # There is no header.
        rows = len(self.items) - _COLUMN
        room = page.height - rows * LINE - LINE
        beside = page.width >= LOGO_WIDTH + 4 * MASCOT
        scale = 2 if room >= 2 * MASCOT + (2 * PADDING if beside else LOGO_HEIGHT + LINE) else 1
        banner = scale * MASCOT + (LOGO_HEIGHT if scale == 2 and not beside else 0)
        pitch = min(_WIDEST_PITCH, LINE + (room - banner) // (rows + 3))
        top, menu, about = page.stack(banner, rows * pitch, LINE)
        self._draw_banner(screen, page.band(top, banner), scale)
        for index in range(len(self.items)):
            self._draw_item(screen, index, menu, pitch)
        if screen.notice:
            screen.alert(about)
        else:
            screen.line(page, about, self.items[self.cursor][1], DIM)
        battery = self.services.battery
        if battery is not None:
            ink = theme.GREEN if battery > 1 else theme.RED
            icon = theme.BATTERY + max(0, battery - 1)
            screen.sprite(page.right - ICON, layout.height - LINE + 1, ICONS, icon, ink)

    def _draw_banner(self, screen: Screen, area: Area, scale: int) -> None:
        """The mascots flank the logo, or stand over it. The one on the cursor's side is pleased."""
        size = scale * MASCOT
        over = area.height > size
        apart = PADDING if over else LOGO_WIDTH // 2 + MARGIN
        left = self.cursor < _COLUMN
        screen.mascot(area.middle - apart - size, area.y, theme.BULL_FACE + left, scale)
        screen.mascot(area.middle + apart, area.y, theme.COW_FACE + (not left), scale)
        y = area.y + (size + MARGIN if over else (size - LOGO_HEIGHT) // 2 + 1)
        screen.sprite(area.middle - LOGO_WIDTH // 2, y, theme.LOGO, 0)

    def _draw_item(self, screen: Screen, index: int, top: int, pitch: int) -> None:
        column = min(1, index // _COLUMN)
        gap = min(2 * LINE, screen.layout.body.width - sum(_COLUMN_WIDTHS) - MARGIN)
        x = screen.layout.middle - (sum(_COLUMN_WIDTHS) + gap) // 2
        x += column * (_COLUMN_WIDTHS[0] + gap)
        y = top + (index - column * _COLUMN) * pitch + (pitch - LINE) // 2
        label, chosen = self.items[index][0], index == self.cursor
        if chosen:
            screen.box(x, y, _LABEL_AT + GLYPH * len(label) + MARGIN, LINE, GOLD)
        ink = NIGHT if chosen else theme.SEAT_INKS[index % len(theme.SEAT_INKS)]
        screen.sprite(x + PADDING - 1, y + 1, ICONS, theme.MENU_ICONS + index, ink)
        screen.text(x + _LABEL_AT, y, label, NIGHT if chosen else WHITE)
