"""Takes the results of a match that is played with cards."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.scorekeeping import enter, outcomes
from bullcow.destination import PAUSE, Go
from bullcow.scenes.scene import Scene, bound
from bullcow.ui.history import avatar
from bullcow.ui.keys import ALONG, LEFT, RIGHT, SELECT, START, A, B
from bullcow.ui.paint.layout import GLYPH, ICON, LINE, MARGIN, PADDING
from bullcow.ui.paint.theme import ABOVE, BELOW, DIM, GOLD, ICONS, NIGHT
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.layout import Area
    from bullcow.ui.paint.screen import Screen

_CARD = Go("table.card")
_USUAL_GUESSES = 4
_LONGEST_NAME = 6
_ROLES_WIDTH = ICON + PADDING + GLYPH * 21  # With "MAXINE makes the code".


class Keeper(Scene):
    def enter(self, correcting: bool = False) -> None:
        """Opens on the next leg, or when `correcting` on the last one entered."""
        assert self.session.match
        self.match = match = self.session.match
        entered = len(match.results)
        self.last = entered - 1 if match.over() else entered
        self._show(entered - 1 if correcting and entered else self.last)

    def _show(self, leg: int) -> None:
        self.leg = leg
        self.maker, self.breakers = self.match.roles(leg)
        self.options = outcomes(self.match, leg)
        self.fixing = leg < len(self.match.results)
        self.index = 0
        if self.fixing:
            self.index = self.options.index(self.match.results[leg])
        elif self.match.seats == 2:
            self.index = self.options.index(_USUAL_GUESSES)

    def actions(self) -> list[Action]:
        back = _CARD if self.match.over() else PAUSE
        return [
            (ALONG, "set", self._set),
            (A, "enter", self._enter),
            (LEFT, "correct" if self.last else "", bound(self._move, -1)),
            (RIGHT, "", bound(self._move, 1)),
            (B, "" if self.last else "menu", back),
            (START, "", back),
            (SELECT, "", _CARD),
        ]

    def _set(self, step: int) -> None:
        """Up raises a number, but goes back in a list of names."""
        self.sound(tunes.MOVE)
        self.index = (self.index + (-step if self.match.seats == 2 else step)) % len(self.options)

    def _move(self, step: int) -> None:
        self.sound(tunes.MOVE)
        self._show(max(0, min(self.last, self.leg + step)))

    def _enter(self) -> Go | None:
        match = self.match
        self.sound(tunes.CONFIRM)
        if not enter(match, self.leg, self.options[self.index]):
            self.services.notify("That undoes the decider")
        self.services.save(final=True)
        if self.fixing:
            return _CARD
        if not len(match.results) % match.legs:
            return self.session.mode.back()
        self.enter()
        return None

    def view(self, screen: Screen) -> None:
        layout, body, match = screen.layout, screen.layout.body, self.match
        number = match.round_of(self.leg)
        title = "Round %d" % number if number <= match.rounds else "Decider"
        header(screen, title, "Correcting" if self.fixing else "")
        scale = 3 if layout.tall else 2
        roles, question, note = body.stack(2 * LINE + PADDING, (1 + scale) * LINE + PADDING, LINE)
        self._draw_roles(screen, body.band(roles, 2 * LINE + PADDING))
        result = self.options[self.index]
        if match.seats == 2:
            words = "How many guesses?", str(result), "Not broken: at least 10"
        elif result in self.breakers:
            words = "Who broke it?", self.session.name(result), ""
        else:
            words = "Who broke it?", "Nobody", self.session.name(result) + " wins the round"
        screen.center(question, words[0], GOLD)
        self._draw_value(
            screen, body.band(question + LINE + MARGIN, scale * LINE + MARGIN), words[1]
        )
        screen.center(note, words[2], DIM)

    def _draw_roles(self, screen: Screen, area: Area) -> None:
        breaks = " breaks it" if self.match.seats == 2 else " guesses first"
        x, y = area.middle - _ROLES_WIDTH // 2, area.y + MARGIN
        screen.panel(area)
        for seat, role in (self.maker, " makes the code"), (self.breakers[0], breaks):
            avatar(screen, self.session, x, y + 1, seat)
            screen.text(x + ICON + PADDING, y, self.session.name(seat) + role)
            y += LINE

    def _draw_value(self, screen: Screen, area: Area, value: str) -> None:
        scale = area.height // LINE
        half = scale * GLYPH * (2 if self.match.seats == 2 else _LONGEST_NAME) // 2 + GLYPH
        screen.box(area.middle - half, area.y, 2 * half, area.height, GOLD)
        screen.center(area.y, value, NIGHT, scale)
        x, y = area.middle + half + MARGIN, area.y + area.height // 2
        screen.sprite(x, y - ICON, ICONS, ABOVE, DIM)
        screen.sprite(x, y, ICONS, BELOW, DIM)
