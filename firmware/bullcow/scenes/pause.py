"""The pause menu."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import NONE, READER
from bullcow.ui.theme import COW_FACE, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item


class Pause(Menu):
    title = "Paused"
    faces: tuple[int, ...] = (COW_FACE,)
    asking = False

    def enter(self) -> None:
        self.back = self.session.stage()

    def items(self) -> list[Item]:
        session = self.session
        if self.asking:
            return [("Stay", "", "Back to the match"), ("Leave", "", "The scores will be lost")]
        items = [("Resume", "", "Back to the game")]
        if session.match:
            items.append(("Scorecard", "", "Rounds and totals"))
        if not session.game.over() and session.mode != READER and self.back != "watch":
            items.append(("Give up", "", "Lose, and see the code"))
        items.append(("Settings", "", "Sound and light"))
        items.append(("Quit", "", "End this and go to menu"))
        return items

    def choose(self) -> str | None:
        session = self.session
        game, match = session.game, session.match
        label = self.items()[self.cursor][0]
        if label == "Quit" and match:
            self.title, self.asking, self.cursor = "Leave the match?", True, 0
            self.faces = COW_FACE, COW_FACE + SAD
            return None
        if label == "Give up":
            game.gave_up = True
            session.settle()
            self.app.save(True)
            return "result"
        if label == "Quit" or label == "Leave":
            # Walking away from a game that has begun is a loss.
            if match and (match.results or game.moves):
                session.count_duel(2)
            elif not match and (game.moves or game.assisted):
                session.settle()
            session.begin(NONE, game.rules)
            self.app.save(True)
            return "home"
        return {"Scorecard": "card", "Settings": "settings"}.get(label, self.back)
