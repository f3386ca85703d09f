"""The pause menu."""

from __future__ import annotations

from bullcow.destination import HOME, Go
from bullcow.scenes import shelf
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.paint.theme import COW_FACE, SAD
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Handler


class Pause(Menu):
    title = "Paused"
    face = COW_FACE

    def enter(self, back: Go | None = None) -> None:
        self.back = back or self.session.mode.phase()

    def items(self) -> list[Item]:
        mode = self.session.mode
        items = [Item("Resume", "Back to the game", self.back)]
        if self.session.match:
            items.append(Item("Scorecard", "Rounds and totals", Go("table.card")))
        if mode.has_hints:
            items.append(Item("Hint", "A win counts as assisted", Go("coach.hint")))
        if mode.can_give_up():
            items.append(Item("Give up", "Lose, and see the code", self._ask_to_give_up))
        items.append(Item("Settings", "Sound and light", Go("menus.settings", self.services.here)))
        items.append(Item("Set aside", "Continue it later", self._ask_to_set_aside))
        about = "Counts as a loss" if mode.at_stake() else "End this and go back"
        items.append(Item("Quit", about, self._ask_to_quit))
        if mode.can_fix:
            fix = Go("table.fix", self.back, self.services.here)
            items.append(Item("Fix", "A peek, a name, a seat", fix))
        return items

    def _confirm(self, question: str, label: str, about: str, act: Handler) -> None:
        play_on = Item("Play on", "Back to the game", self.back)
        self.ask(question, [play_on, Item(label, about, act, face=COW_FACE + SAD)])

    def _ask_to_give_up(self) -> None:
        if len(self.session.breakers) > 1:
            about = "Nobody breaks this code"
            self._confirm("Give up for everyone?", "End round", about, self._give_up)
        else:
            self._confirm("Give up this code?", "Give up", "Lose, and see the code", self._give_up)

    def _ask_to_quit(self) -> Go | None:
        if self.session.match:
            cost = (
                "The tie will stand" if self.session.match.deciders else "The scores will be lost"
            )
            self._confirm("Leave the match?", "Leave", cost, self._quit)
        elif self.session.mode.at_stake():
            self._confirm("Quit this game?", "Quit", "It counts as a loss", self._quit)
        elif self.session.game.begun():
            self._confirm("Quit this game?", "Quit", "Rows and notes are lost", self._quit)
        else:
            return self._quit()
        return None

    def _ask_to_set_aside(self) -> Go | None:
        session = self.session
        if not session.aside:
            return self._set_aside()
        answers = [
            Item("Play on", "Back to the game", self.back),
            Item("Swap", "Back to " + session.aside_label, bound(shelf.take_up, self.services)),
            Item("Replace", shelf.replacing_costs(session), self._set_aside, face=COW_FACE + SAD),
        ]
        self.ask("Replace what is set aside?", answers)
        return None

    def _set_aside(self) -> Go:
        shelf.set_aside(self.services)
        self.services.save(final=True)
        self.services.pose()  # The main menu opens on Continue.
        return HOME

    def _give_up(self) -> Go:
        self.session.mode.give_up()
        self.services.save(final=True)
        return self.session.mode.routes.result

    def _quit(self) -> Go:
        goal = self.session.mode.routes.quit
        shelf.leave(self.services)
        self.session.end()
        self.services.save(final=True)
        return goal
