"""The history, and the entry row under it."""

from __future__ import annotations

from bullcow.core.reasoner.noted import freshness, noted
from bullcow.destination import PAUSE, Go
from bullcow.scenes.turn import Turn
from bullcow.ui.keys import SELECT, START, B
from bullcow.ui.paint.theme import CALM, DIM, GOLD, HAPPY, PINK, SAD, SKY
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.rows import rows
from bullcow.ui.parts.side import side_panel
from bullcow.ui.parts.welcome import hint_tip, welcome
from bullcow.ui.parts.wheels import foot, newer_rows
from bullcow.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Play(Turn):
    older = 0  # How many rows the history is scrolled back.

    def actions(self) -> list[Action]:
        main = self.session.mode.routes.play
        back: Action = (B, "", PAUSE)
        if self.older < self._hidden():
            back = (B, "older", self._page_back)
        elif main.scene != self.services.here.scene:
            back = (B, "back", main)
        elif self.older:
            back = (B, "back", self._to_newest)
        hinted = self.services.touch and self.session.mode.has_hints  # Keys have a tip instead.
        return self.dialling("try") + [
            back,
            (SELECT, "notes/hint" if hinted else "notes", Go("coach.notes")),
            (START, "menu", PAUSE),
        ]

    def ponder(self) -> Task:
        game, clerical = self.game, self.session.clerical()
        if game.noted_for != freshness(game, clerical):
            yield from self.run("core.reasoner.notes", "follow", game, clerical)
            yield 0
        return (yield from super().ponder())

    def _hidden(self) -> int:
        return len(self.game.moves) - self.services.layout.rows

    def _page_back(self) -> None:
        self.older = min(self._hidden(), self.older + self.services.layout.rows - 1)

    def _to_newest(self) -> None:
        self.older = 0

    def take(self, code: bytes) -> None:
        self._to_newest()
        super().take(code)

    def view(self, screen: Screen) -> None:
        session, game = self.session, self.game
        header(screen, session.mode.words.heading(), self.status())
        if self.services.touch:
            self.services.touch.sheet(
                screen, session, self.entry, self.landed, self.older, self._aside()
            )
            return
        if game.moves:
            rows(screen, session, self.landed, self.older)
        else:
            welcome(screen, self.services.keyboard)
        if session.mode.has_hints:
            hint_tip(screen, len(game.moves))
        side_panel(screen, session, CALM if not game.over() else HAPPY if game.won() else SAD)
        foot(screen, self.entry, noted(game), *self._aside())
        if self.older:
            newer_rows(screen)

    def _aside(self) -> tuple[Sequence[str], int]:
        """What stands beside the wheels, in ever shorter wordings, and its ink."""
        entry, left = self.entry, self.left
        if self.older:
            return (), DIM
        if entry.starts_with_zero():
            return ("Zero first", "0 first"), PINK
        if any(map(entry.repeats, range(len(entry.code)))):
            return ("Repeat",), PINK
        if self.preparing:
            return ("Thinking",), DIM
        if self.game.given:
            return ("One code fits", "One fits"), GOLD
        if not left:
            return (), DIM
        codes = counted(left, "code") + " left"
        return (codes, "%d left" % left, "%d fit" % left, "%dk left" % (left // 1000)), SKY
