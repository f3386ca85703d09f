"""The end of a game: the secret, and how it went."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.game import contradicted
from bullcow.scenes.scene import Scene
from bullcow.ui.keys import SELECT, A, B
from bullcow.ui.paint.theme import DIM, SKY
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.confetti import Confetti
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.outcome import Cheer, Code, Stars
from bullcow.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.screen import Screen


class Result(Scene):
    wary = True

    def enter(self) -> None:
        mode = self.session.mode
        self.game = game = self.session.game
        won = game.won()
        self.title = mode.words.name()
        self.banner = mode.words.banners[won]
        self.lines = self._how(), mode.words.remark() or ("" if won else "That was the code")
        self.confetti = Confetti()
        self.glad = mode.words.glad()
        self.job = self._linger()
        self.sound(tunes.WIN if self.glad else tunes.CONFIRM if won else tunes.LOSE)
        self.services.light(game.rules.places if won else 0, 0)

    def _linger(self) -> Task:
        if self.glad:
            yield from self.confetti.fall()
            yield 0
        if self.session.records.awaits_grading():
            yield from self.run("core.records.grading", "catch_up", self.session.records)
        return None

    def too_big(self) -> None:
        """The game goes ungraded, which is nothing to announce."""

    def _how(self) -> str:
        game = self.game
        guesses = len(game.moves) - game.given
        if game.won():
            return "Found in " + counted(guesses, "guess")
        if game.gave_up:
            return "Gave up"
        if game.given:
            return "Yours contradicts row %d" % contradicted(game.moves, game.moves[-1][0])
        return "Out of tries"

    def actions(self) -> list[Action]:
        mode = self.session.mode
        actions: list[Action] = [
            (A, mode.words.onward, self._onward),
            (B, "" if self.session.match else mode.words.back, mode.back),
        ]
        if self.game.moves:
            actions.append((SELECT, mode.words.review, mode.routes.review))
        return actions

    def _onward(self) -> Go:
        goal = self.session.mode.onward()
        if not self.session.game.over():
            self.sound(tunes.START)
            self.services.save()
        return goal

    def view(self, screen: Screen) -> None:
        game, stars = self.game, self.session.mode.stars()
        words = Words(*self.lines, last_ink=SKY if self.session.match else DIM)
        header(screen, self.title, "Solved" if game.won() else "Unsolved")
        card(
            screen,
            Cheer(self.banner, self.glad),
            Code(game.rules, game.secret or game.moves[-1][0]),
            Stars(stars, self.lines[1]) if stars else words,
        )
        self.confetti.draw(screen)
