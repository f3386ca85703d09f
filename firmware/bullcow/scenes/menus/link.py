"""Follows a link. What is under way is set aside, and if something is there already, it asks."""

from __future__ import annotations

from bullcow.core.game.challenge import NUMBERS, of_day
from bullcow.core.records.stars import PUZZLES
from bullcow.core.solver.puzzle import FIRST, LAST
from bullcow.destination import Go
from bullcow.scenes import challenges, shelf
from bullcow.scenes.menu import Menu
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
    return 0 <= number < {"challenge": NUMBERS, "ladder": PUZZLES}.get(kind, 0)


class Link(Menu):
    title = "Leave the game under way?"
    face = COW_FACE
    wary = True

    def enter(self, kind: str, number: int) -> Go | None:
        services, session = self.services, self.session
        if kind == "today":
            kind, number = "challenge", of_day(services.today() or 0)
        self.kind, self.number = kind, number
        self.back = session.mode.phase()
        if services.has_newer_save() and not services.touched:
            return Go("menus.newer")  # That question has yet to be answered.
        card = kind == "challenge" and challenges.todays_game(services, number)
        same = (session.mode.link_kind, session.game.number) == (kind, number)
        if same and not (card or session.game.over()):
            return self.back
        if not card and shelf.is_aside(session, kind, number):
            return shelf.take_up(services)
        if not shelf.worth_keeping(session):
            return self._leave()
        return None if session.aside else self._set_aside()

    def items(self) -> list[Item]:
        session, sad = self.session, COW_FACE + SAD
        cost = "It counts as a loss" if session.mode.at_stake() else "That game will be lost"
        return [
            Item("Play on", "Ignore the link", self.back),
            Item("Leave it", cost, self._leave, face=sad),
            Item("Set aside", shelf.replacing_costs(session), self._set_aside, face=sad),
        ]

    def _leave(self) -> Go:
        shelf.leave(self.services)
        self.session.end()
        return self._open()

    def _set_aside(self) -> Go:
        shelf.set_aside(self.services)
        self.services.notify("Your game is set aside")
        return self._open()

    def _open(self) -> Go:
        self.services.save(final=True)
        if self.kind == "challenge":
            return challenges.visit(self.services, self.number)
        if self.kind == "ladder":
            return Go("coach.rung", self.number)
        return Go("coach.build", self.number, "numbered")
