"""The front page: the logo and its mascots, over the main menu in two columns."""

from __future__ import annotations

from bullcow.ui.keys import PICK
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, PADDING
from bullcow.ui.paint.theme import (
    DIM,
    GOLD,
    GREEN,
    ICONS,
    LOGO_HEIGHT,
    LOGO_WIDTH,
    NIGHT,
    PANEL,
    RED,
    WHITE,
)
from bullcow.ui.parts.frame import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen


COLUMN = 4  # The items in the first.
_LABEL_AT = ICON + PADDING + MARGIN
_COLUMN_WIDTHS = (62, 86)
_WIDEST_PITCH = 18


def front(screen: Screen, labels: list[str], cursor: int, about: str, continues: bool) -> None:
    """If a game `continues`, that is the first item, and the first column is one longer."""
    layout = screen.layout
    page = layout.body.band(0, layout.body.bottom + 1)  # There is no header.
    left = COLUMN + continues
    rows = max(left, len(labels) - left)
    least = max(LINE, layout.finger)
    room = page.height - rows * least - LINE
    beside = page.width >= LOGO_WIDTH + 4 * MASCOT
    scale = 2 if room >= 2 * MASCOT + (2 * PADDING if beside else LOGO_HEIGHT + LINE) else 1
    banner = scale * MASCOT + (LOGO_HEIGHT if scale == 2 and not beside else 0)
    pitch = min(max(_WIDEST_PITCH, 3 * layout.finger // 2), least + (room - banner) // (rows + 3))
    top, menu, foot = page.stack(banner, rows * pitch, LINE)
    _draw_banner(screen, page.band(top, banner), scale, cursor < left)
    widths = _COLUMN_WIDTHS[0] + PADDING * continues, _COLUMN_WIDTHS[1]
    gap = min(2 * LINE, page.width - sum(widths) - MARGIN)
    for index, label in enumerate(labels):
        column = min(1, index // left)
        x = layout.middle - (sum(widths) + gap) // 2 + column * (widths[0] + gap)
        y = menu + (index - column * left) * pitch
        if layout.touch:
            screen.box(x, y + 1, widths[column], pitch - MARGIN, GOLD if index == cursor else PANEL)
        _draw_item(screen, x, y + (pitch - LINE) // 2, index - continues, label, index == cursor)
        screen.target(label, x, y, widths[column], pitch, PICK, index)
    if screen.notice:
        notice(screen, foot)
    else:
        screen.line(page, foot, about, DIM)
        screen.say("words", about)


def battery(screen: Screen, level: int) -> None:
    x, y = screen.layout.body.right - ICON, screen.layout.height - LINE + 1
    screen.sprite(x, y, ICONS, theme.BATTERY + max(0, level - 1), GREEN if level > 1 else RED)


def _draw_banner(screen: Screen, area: Area, scale: int, left: bool) -> None:
    """The mascots flank the logo, or stand over it. The one on the cursor's side is pleased."""
    size = scale * MASCOT
    over = area.height > size
    apart = PADDING if over else LOGO_WIDTH // 2 + MARGIN
    screen.mascot(area.middle - apart - size, area.y, theme.BULL_FACE + left, scale)
    screen.mascot(area.middle + apart, area.y, theme.COW_FACE + (not left), scale)
    y = area.y + (size + MARGIN if over else (size - LOGO_HEIGHT) // 2 + 1)
    screen.sprite(area.middle - LOGO_WIDTH // 2, y, theme.LOGO, 0)
    screen.say("words", "bullcow")


def _draw_item(screen: Screen, x: int, y: int, index: int, label: str, chosen: bool) -> None:
    if chosen and not screen.layout.touch:
        screen.box(x, y, _LABEL_AT + GLYPH * len(label) + MARGIN, LINE, GOLD)
    ink = NIGHT if chosen else theme.SEAT_INKS[index % len(theme.SEAT_INKS)]
    screen.sprite(
        x + PADDING - 1, y + 1, ICONS, theme.MENU_ICONS + index if index >= 0 else theme.ONWARD, ink
    )
    screen.text(x + _LABEL_AT, y, label, NIGHT if chosen else WHITE)
    screen.say("item", label, chosen)
