"""Follows a link to a puzzle or a challenge, asking first if a game is under way."""

from __future__ import annotations

from bullcow.core.game.challenge import NUMBERS, of_day
from bullcow.core.solver.puzzle import FIRST, LAST
from bullcow.destination import Go
from bullcow.modes.challenge import begin
from bullcow.scenes.menu import Menu
from bullcow.scenes.shelf import leave
from bullcow.ui.paint.theme import COW_FACE, SAD
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.shell.services import Services


def exists(services: Services, kind: str, number: int) -> bool:
    if kind == "today":
        return services.today() is not None
    if kind == "puzzle":
        return FIRST <= number <= LAST
    return kind == "challenge" and 0 <= number < NUMBERS


class Link(Menu):
    title = "Leave the game under way?"
    face = COW_FACE

    def enter(self, kind: str, number: int) -> Go | None:
        session = self.session
        self.kind = "challenge" if kind == "today" else kind
        self.number = of_day(self.services.today() or 0) if kind == "today" else number
        self.back = session.mode.phase()
        if self.services.has_newer_save() and not self.services.touched:
            return Go("menus.newer")  # That question has yet to be answered.
        if not session.match and session.game.over():
            return self._open()
        same = (session.mode.link_kind, session.game.number) == (self.kind, self.number)
        return self.back if same else None

    def items(self) -> list[Item]:
        cost = "It counts as a loss" if self.session.mode.at_stake() else "That game will be lost"
        return [
            Item("Play on", "Ignore %s %04d" % (self.kind, self.number), self.back),
            Item("Leave it", cost, self._open, face=COW_FACE + SAD),
        ]

    def _open(self) -> Go:
        session = self.session
        leave(self.services)
        session.end()
        if self.kind == "puzzle":
            goal = Go("coach.build", self.number, "numbered")
        else:
            goal = begin(session, self.number, self.services.today())
        self.services.save(final=True)
        return goal
