"""The pause menu."""

from __future__ import annotations

from bullcow.menu import Menu
from bullcow.session import DUEL, NONE, READER, SLY
from bullcow.ui.theme import COW_FACE, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.menu import Item

_SCENES = {"Scorecard": "card", "Hint": "hint", "Settings": "settings"}


class Pause(Menu):
    title = "Paused"
    faces: tuple[int, ...] = (COW_FACE,)

    def enter(self) -> None:
        session, came_from = self.session, self.app.came_from
        game, match, mode = session.game, session.match, session.mode
        self.back = came_from if came_from in ("secret", "handoff") else session.stage()
        # Walking away from a game that has begun is a loss.
        self.begun = bool(game.moves or game.assisted or (match and match.results))
        self.rows = [("Resume", "", "Back to the game")]
        if match:
            self.rows.append(("Scorecard", "", "Rounds and totals"))
        elif self.back == "play":
            self.rows.append(("Hint", "", "A win counts as assisted"))
        if not game.over() and mode != READER and self.back != "watch":
            self.rows.append(("Give up", "", "Lose, and see the code"))
        self.rows.append(("Settings", "", "Sound and light"))
        counts = self.begun and (mode <= SLY or mode == DUEL)
        self.rows.append(("Quit", "", "Counts as a loss" if counts else "End this and go to menu"))

    def items(self) -> list[Item]:
        return self.rows

    def _ask(self, question: str, yes: Item) -> None:
        self.title, self.cursor = question, 0
        self.rows = [("Play on", "", "Back to the match"), yes]
        self.faces = COW_FACE, COW_FACE + SAD

    def choose(self) -> str | None:
        session = self.session
        game, match = session.game, session.match
        label = self.rows[self.cursor][0]
        if match and label == "Quit":
            self._ask("Leave the match?", ("Leave", "", "The scores will be lost"))
        elif label == "Give up" and len(session.breakers) > 1:
            self._ask("Give up for everyone?", ("End round", "", "Nobody breaks this code"))
        elif label == "Give up" or label == "End round":
            game.gave_up = True
            session.settle()
            self.app.save(True)
            return "result"
        elif label == "Quit" or label == "Leave":
            if self.begun and match:
                session.count_duel(2)
            elif len(game.moves) > game.given or game.assisted:
                session.settle()
            session.begin(NONE, game.rules)
            self.app.save(True)
            return "home"
        else:
            return _SCENES.get(label, self.back)
        return None
