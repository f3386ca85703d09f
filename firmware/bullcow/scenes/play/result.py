"""The end of a game: the secret, and how it went."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.game import contradicted
from bullcow.scenes.scene import Scene
from bullcow.ui.confetti import Confetti
from bullcow.ui.entry import code_width, draw_code
from bullcow.ui.keys import SELECT, A, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, LINE, MASCOT, NUMERAL_HEIGHT, PADDING
from bullcow.ui.paint.theme import DIM, GOLD, WHITE
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_STARS = 3
_BANNER = 84  # The width of the longest.


class Result(Scene):
    wary = True

    def enter(self) -> None:
        mode = self.session.mode
        self.game = game = self.session.game
        won = game.won()
        self.title = mode.result_heading()
        self.banner = mode.banners[won]
        self.lines = self._how(), mode.remark() or ("" if won else "That was the code")
        self.confetti = Confetti()
        self.glad = mode.glad()
        if self.glad:
            self.job = self.confetti.fall()
        self.sound(tunes.WIN if self.glad else tunes.CONFIRM if won else tunes.LOSE)
        self.services.light(game.rules.places if won else 0, 0)

    def _how(self) -> str:
        game = self.game
        guesses = len(game.moves) - game.given
        if game.won():
            return "Found in %d guess%s" % (guesses, "es" * (guesses > 1))
        if game.gave_up:
            return "Gave up"
        if game.given:
            return "Yours contradicts row %d" % contradicted(game.moves, game.moves[-1][0])
        return "Out of tries"

    def actions(self) -> list[Action]:
        mode = self.session.mode
        actions: list[Action] = [
            (A, mode.onward_words, self._onward),
            (B, "" if self.session.match else mode.back_words, mode.back),
        ]
        if self.game.moves:
            actions.append((SELECT, mode.review_words, mode.review))
        return actions

    def _onward(self) -> Go:
        goal = self.session.mode.onward()
        if not self.session.game.over():
            self.sound(tunes.START)
            self.services.save()
        return goal

    def view(self, screen: Screen) -> None:
        layout, game = screen.layout, self.game
        body = layout.body
        header(screen, self.title, "Solved" if game.won() else "Unsolved")
        code_height = 2 * NUMERAL_HEIGHT + (2 * PADDING if layout.tall else PADDING)
        # The mascots flank the banner, or stand over it where there is the height.
        over = body.height >= 2 * MASCOT + code_height + 6 * LINE
        scale = 2 if over or (layout.tall and body.width >= _BANNER + 4 * MASCOT + LINE) else 1
        size = scale * MASCOT
        faces, code, words = body.stack(size + 2 * LINE * over, code_height, 2 * LINE)
        mood = theme.HAPPY if self.glad else theme.SAD
        apart = PADDING if over else min(body.width // 2 - size + 1, _BANNER // 2 + LINE)
        screen.mascot(body.middle - apart - size, faces, theme.BULL_FACE + mood, scale)
        screen.mascot(body.middle + apart, faces, theme.COW_FACE + mood, scale)
        y = faces + (size if over else size // 2 - LINE)
        screen.center(y, self.banner, GOLD if self.glad else theme.PINK, 2)
        half = code_width(game.rules)
        screen.box(body.middle - half - GLYPH, code, 2 * (half + GLYPH), code_height)
        secret, y = game.secret or game.moves[-1][0], code + code_height // 2 - NUMERAL_HEIGHT
        draw_code(screen, body.middle - half + 1, y, game.rules, secret, WHITE, 2)
        stars = self.session.mode.stars()
        if stars:
            tiles = bytes([theme.STAR + (star >= stars) for star in range(_STARS)])
            screen.tiles(
                body.middle - _STARS * theme.MARK_WIDTH // 2, words + 1, theme.MARKS, tiles
            )
        else:
            screen.center(words, self.lines[0])
        screen.center(words + LINE, self.lines[1], theme.SKY if self.session.match else DIM)
        self.confetti.draw(screen)
