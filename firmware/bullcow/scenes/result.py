"""The end of a game: the secret, and how it went."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game import contradicted
from bullcow.scene import Scene
from bullcow.session import DUEL, LESSON, PUZZLE, READER, SOLO
from bullcow.ui import theme
from bullcow.ui.confetti import Confetti
from bullcow.ui.theme import DIM, GOLD, MASCOTS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Result(Scene):
    def enter(self) -> None:
        session = self.session
        self.game = game = session.game
        match, mode, won = session.match, session.mode, game.won()
        guesses = len(game.moves) - game.given
        self.title = "Puzzle %d" % game.seed if mode == PUZZLE else game.rules.name
        self.banner = "You win" if won else "No luck"
        self.lines = ["Gave up" if game.gave_up else "Out of tries", "That was the code"]
        if won:
            self.lines = ["Found in %d guess%s" % (guesses, "es" * (guesses > 1)), ""]
            if game.assisted:
                self.lines[1] = "Assisted by hints"
            elif mode == LESSON:
                self.lines[1] = "Now try Solo or Table!"
        elif game.given and not game.gave_up:
            self.lines[0] = "Yours contradicts row %d" % contradicted(game.moves, game.moves[-1][0])
        if mode == READER:
            self.banner = "Got it!"
        elif match:
            self.title = "Round %d" % (match.round_of(session.leg))
            self.banner = "Cracked" if won else "Stumped"
            result = match.results[-1]
            if match.seats > 2:
                self.lines[1] = session.name(result) + " wins the round"
            else:
                name = session.name(session.breakers[0])
                self.lines[1] = "%s score%s %d" % (name, "s" * (name != "You"), result)
        self.confetti = Confetti()
        self.glad = won != (mode == DUEL and session.leg % 2 == 1)  # On the player's behalf.
        if self.glad:
            self.job = self.confetti.fall()
        self.app.sound.play(tunes.WIN if self.glad else tunes.CONFIRM if won else tunes.LOSE)
        self.app.light(game.rules.places * won, 0)

    def key(self, key: str) -> str | None:
        session = self.session
        match, mode = session.match, session.mode
        if key == "SELECT" and len(self.game.moves) > self.game.given:
            return "review"
        if key != "A" and key != "B":
            return None
        if match:
            if key == "A" and len(match.results) % match.legs:
                return self.deal()
            return "winner" if match.over() else "card"
        if key == "B":
            return "home"
        if mode == PUZZLE:
            return "puzzle"
        return self.start(SOLO if mode == LESSON else mode, self.game.rules)

    def draw(self, screen: Screen) -> None:
        game = self.game
        top = screen.top
        mood = theme.HAPPY if self.glad else theme.SAD
        secret = game.secret or game.moves[-1][0]
        screen.header(self.title, "Solved" if game.won() else "Unsolved")
        screen.sprite(0, top + 14, MASCOTS, theme.BULL_FACE + mood)
        screen.sprite(128, top + 14, MASCOTS, theme.COW_FACE + mood)
        screen.center(top + 18, self.banner, GOLD if self.glad else theme.PINK, 2)
        screen.box(74 - 12 * len(secret), top + 48, 24 * len(secret) + 12, 34)
        screen.tiles(81 - 12 * len(secret), top + 49, theme.NUMERALS, secret, WHITE, 2)
        screen.center(top + 83, self.lines[0])
        screen.center(top + 95, self.lines[1], theme.SKY if self.session.match else DIM)
        self.confetti.draw(screen)
        review = b" SEL review" * (len(game.moves) > game.given)
        keys = b"A next B menu" if game.given else b"A again B menu"
        screen.keys((b"A next" if self.session.match else keys) + review)
