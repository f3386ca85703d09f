"""The end of a challenge: each row's chips and the skill, with no digit that would spoil it."""

from __future__ import annotations

from bullcow import tunes
from bullcow.destination import HOME, RESULT, Go
from bullcow.scenes.scene import Scene
from bullcow.ui.history import chips
from bullcow.ui.keys import SELECT, A, B
from bullcow.ui.paint import theme
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, MASCOT, NUMERAL_HEIGHT, ROW
from bullcow.ui.paint.theme import CHIPS, DIM, GOLD, NUMERALS, PINK, SKY
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action, Task
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_ROWS_WIDTH = 62
_VERDICT_AT = 41  # Percent of the way across.
_WIDEST_ROW = 16


class ChallengeCard(Scene):
    wary = True
    skill = -1  # Until it has been worked out.

    def enter(self) -> None:
        self.game = self.session.game
        self.sound(tunes.WIN if self.game.won() else tunes.LOSE)
        self.services.light(self.game.rules.places if self.game.won() else 0, 0)
        self.job = self._score()

    def _score(self) -> Task:
        from bullcow.core.solver.review import skill

        yield None
        game = self.game
        self.skill = yield from self.solve(skill, game)
        answers = [answer for _, answer in game.moves]
        self.card = game.seed, self.session.mode.is_daily, answers, game.won(), self.skill
        return None

    def actions(self) -> list[Action]:
        actions: list[Action] = [(A, "code", RESULT), (B, "menu", HOME)]
        if self.game.moves:
            actions.append((SELECT, "review", Go("coach.review")))
        return actions

    def view(self, screen: Screen) -> None:
        body, game = screen.layout.body, self.game
        score = str(len(game.moves)) if game.won() else "X"
        header(screen, self.session.mode.heading(), "%s/%d" % (score, game.tries()))
        x = _VERDICT_AT * body.width // 100 + MARGIN
        self._draw_rows(screen, body.column((x - _ROWS_WIDTH) // 2 + 1, _ROWS_WIDTH))
        self._draw_verdict(screen, body.column(x, body.right - x))

    def _draw_rows(self, screen: Screen, area: Area) -> None:
        game = self.game
        pitch = max(ROW, min(_WIDEST_ROW, area.height // game.tries()))
        y = area.stack(pitch * game.tries())[0]
        for row in range(game.tries()):
            top = y + row * pitch + (pitch - ICON) // 2
            played = row < len(game.moves)
            screen.text(area.x + MARGIN, top - 1, str(row + 1), DIM if played else theme.SLATE)
            if played:
                tiles = chips(game.moves[row][1], game.rules.places)
                screen.tiles(area.x + 2 * GLYPH + MARGIN, top, CHIPS, tiles)

    def _draw_verdict(self, screen: Screen, area: Area) -> None:
        won = self.game.won()
        scale = 2 if screen.layout.tall else 1
        size = scale * MASCOT
        face, verdict, skill, remark = area.stack(size, LINE, NUMERAL_HEIGHT, LINE)
        screen.panel(area)
        mood = theme.HAPPY if won else theme.SAD
        screen.mascot(area.middle - size // 2, face, theme.BULL_FACE + mood, scale)
        screen.center(
            verdict, "Cracked!" if won else "Not cracked", GOLD if won else PINK, 1, area.middle
        )
        x = area.middle + MARGIN
        screen.right(x - GLYPH, skill + MARGIN, "Skill")
        if self.skill < 0:
            screen.text(x, skill + MARGIN, "...", DIM)
        else:
            screen.tiles(x, skill, NUMERALS, bytes([int(digit) for digit in str(self.skill)]), SKY)
        screen.center(remark, self.session.mode.remark(), DIM, 1, area.middle)
