"""Takes the results of a match that is played with cards."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.scorekeeping import enter, outcomes
from bullcow.scene import ACROSS, ALONG, Scene
from bullcow.ui.history import avatar
from bullcow.ui.theme import DIM, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Keeper(Scene):
    def enter(self) -> None:
        assert self.session.match
        self.match = match = self.session.match
        self.last = len(match.results) - match.over()
        self._show(max(0, len(match.results) - self.app.memo.pop("fix", match.over())))

    def _show(self, leg: int) -> None:
        self.leg = leg
        self.options = outcomes(self.match, leg)
        self.fixing = leg < len(self.match.results)
        self.index = 3 if self.match.seats == 2 else 0
        if self.fixing:
            self.index = self.options.index(self.match.results[leg])

    def key(self, key: str) -> str | None:
        match = self.match
        self.app.sound.play(tunes.CONFIRM if key == "A" else tunes.MOVE)
        if key in ALONG:
            step = -ALONG[key] if match.seats == 2 else ALONG[key]
            self.index = (self.index + step) % len(self.options)
        elif key in ACROSS:
            self._show(max(0, min(self.last, self.leg + ACROSS[key])))
        elif key == "A":
            if not enter(match, self.leg, self.options[self.index]):
                self.app.screen.notice = "That undoes the decider"
            self.app.save(True)
            if self.fixing or not len(match.results) % match.legs:
                return "winner" if match.over() and not self.fixing else "card"
            self.enter()
        else:
            return "card" if key == "SELECT" or match.over() else "pause"
        return None

    def draw(self, screen: Screen) -> None:
        session, match = self.session, self.match
        top = screen.top
        maker, breakers = match.roles(self.leg)
        two = match.seats == 2
        number = match.round_of(self.leg)
        title = "Round %d" % number if number <= match.rounds else "Decider"
        screen.header(title, "Correcting" * self.fixing)
        roles = (maker, " makes the code"), (breakers[0], " breaks it" if two else " guesses first")
        for row, (seat, role) in enumerate(roles):
            avatar(screen, session, 6, top + 17 + 13 * row, seat)
            screen.text(20, top + 16 + 13 * row, session.name(seat) + role)
        screen.center(top + 48, "How many guesses?" if two else "Who broke it?", GOLD)
        result = self.options[self.index]
        text = str(result) if two else session.name(result) if result in breakers else "Nobody"
        screen.box(36, top + 63, 88, 26, GOLD)
        screen.center(top + 63, text, NIGHT, 2)
        if two:
            screen.center(top + 93, "Not broken: at least 10", DIM)
        elif result == maker:
            screen.center(top + 93, session.name(maker) + " wins the round", DIM)
        screen.keys(b"^v set A enter < correct" if self.last else b"^v set A enter B menu")
