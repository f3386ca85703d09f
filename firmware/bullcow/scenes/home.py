"""The title and the main menu."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.session import NONE, READER, SOLO
from bullcow.ui import theme
from bullcow.ui.theme import DIM, GOLD, ICONS, MASCOTS, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen

_ITEMS = (
    ("Solo", "pick", "Break a hidden code"),
    ("Table", "table", "2 to 8 players or teams"),
    ("Duel", "duel", "Five rounds against me"),
    ("Puzzle", "puzzle", "A few clues and one try"),
    ("Mind reader", "pick", "I find the code you hide"),
    ("How to play", "learn", "Learn it in a minute"),
    ("Records", "records", "Wins, streaks and bests"),
    ("Settings", "settings", "Sound, light and self-test"),
)


class Home(Scene):
    def enter(self) -> None:
        self.session.begin(NONE, self.session.custom)
        self.cursor = self.app.memo.get("home", 0)

    def key(self, key: str) -> str | None:
        if key == "A":
            self.app.sound.play(tunes.CONFIRM)
            self.app.memo["home"] = self.cursor
            self.app.memo["mode"] = READER if self.cursor else SOLO
            return _ITEMS[self.cursor][1]
        if key in ALONG or key in ACROSS:
            self.app.sound.play(tunes.MOVE)
            self.cursor = (self.cursor + ALONG.get(key, 4)) % len(_ITEMS)
        return None

    def draw(self, screen: Screen) -> None:
        spare = screen.height - 120
        top = 3 + spare // 4
        pitch = 13 + spare // 10
        # The animal on the cursor's side is pleased.
        screen.sprite(2, top, MASCOTS, theme.BULL_FACE + (self.cursor < 4))
        screen.sprite(126, top, MASCOTS, theme.COW_FACE + (self.cursor >= 4))
        screen.sprite(36, top + 3, theme.LOGO, 0)
        for index, item in enumerate(_ITEMS):
            x, y = 3 + index // 4 * 68, top + 37 + spare // 4 + index % 4 * pitch
            chosen = index == self.cursor
            if chosen:
                screen.box(x, y, 86 if index > 3 else 62, 13, GOLD)
            screen.sprite(
                x + 3, y + 1, ICONS, 8 + index, NIGHT if chosen else theme.SEAT_INKS[index]
            )
            screen.text(x + 17, y, item[0], NIGHT if chosen else WHITE)
        if screen.notice:
            screen.header("", "", True, screen.height - 25)
        else:
            screen.center(screen.height - 25, _ITEMS[self.cursor][2], DIM)
        screen.keys(b"PAD move A choose")
        battery = self.app.battery
        if battery is not None:
            ink = theme.GREEN if battery > 1 else theme.RED
            screen.sprite(147, screen.height - 11, ICONS, theme.BATTERY + max(0, battery - 1), ink)
