"""How to play: a worked example, which leads into a guided game."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import PRESETS
from bullcow.destination import HOME
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.keys import ACROSS, A, B
from bullcow.ui.paint.theme import BULL_CHIP, BULL_FACE, COW_CHIP, COW_FACE, NO_CHIP
from bullcow.ui.parts.card import card
from bullcow.ui.parts.example import Example
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.prose import Prose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


_SECRET = b"\1\2\3"
# A bull's chip comes first, so neither guess has its bull there.
_GUESS, _OTHER = b"\2\1\3", b"\3\2\1"
# Each page: its words, its guesses, and the chips shown so far.
_PAGES = (
    ("I hide a code, say 123.\nYou guess, say 213.", (_GUESS,), NO_CHIP),
    ("A BULL is a right digit in the right place.", (_GUESS,), BULL_CHIP),
    ("A COW is a right digit in the wrong place.", (_GUESS,), COW_CHIP),
    ("The chips say how many,\nbut never which digits.", (_GUESS, _OTHER), COW_CHIP),
)


class Learn(Scene):
    page = 0

    def enter(self) -> None:
        self.prose = Prose(_PAGES[self.page][0], self.services.layout)

    def actions(self) -> list[Action]:
        last = self.page == len(_PAGES) - 1
        return [
            (A, "play" if last else "next", bound(self._turn, 1)),
            (B, "back", bound(self._turn, -1)),
            (ACROSS, "", self._turn),
        ]

    def _turn(self, step: int) -> Go | None:
        self.page += step
        if self.page < 0:
            return HOME
        if self.page == len(_PAGES):
            return self.start("lesson", PRESETS[0])
        self.enter()
        self.sound((tunes.MOVE, tunes.BULL, tunes.COW, tunes.MOVE)[self.page])
        return None

    def view(self, screen: Screen) -> None:
        page = self.page
        face = (BULL_FACE if page < 2 else COW_FACE) + (0 < page < 3)
        header(screen, "How to play", "%d/%d" % (page + 1, len(_PAGES)))
        _, guesses, newest = _PAGES[page]
        card(screen, Example(_SECRET, guesses, newest, face), self.prose)
