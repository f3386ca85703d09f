"""The way to the skill over time, and the last games, each of which can be reviewed."""

from __future__ import annotations

from bullcow.core.records import recent
from bullcow.core.records.records import BEST_SKILL, RECENT
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.parts.listing import Item
from bullcow.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.records.recent import Past
    from bullcow.scenes.scene import Task


class History(Menu):
    title = "History"

    def enter(self, back: Go, cursor: int = 0) -> None:
        self.back = self.records = back
        self.cursor = cursor
        if self.session.records.awaits_grading():
            self.job = self._grade()

    def _grade(self) -> Task:
        yield from self.run("core.records.grading", "catch_up", self.session.records)
        self._items = None
        return None

    def too_big(self) -> None:
        """The games are listed without their skill."""

    def items(self) -> list[Item]:
        records = self.session.records
        skills = [skill for skill, _ in recent.grades(records)[-RECENT:]]
        mean = str(sum(skills) // len(skills)) if skills else ""
        skill = Go("menus.skill", Go("menus.history", self.records))
        items = [Item("Skill", "And what to learn next", skill, value=mean)]
        return items + [self._item(past, game) for _, past, game in recent.games(records.recent)]

    def _item(self, past: Past, game: Game) -> Item:
        guesses = len(game.moves)
        about = "Review " + counted(guesses, "guess")
        if past.skill <= BEST_SKILL:
            about = "Skill %d; review it" % past.skill
        value = "in %d" % guesses if game.won() else "lost"
        return Item(past.label, about, bound(self._review, past), value=value)

    def _review(self, past: Past) -> Go:
        return Go("coach.review", past.game(), Go("menus.history", self.records, self.cursor))
