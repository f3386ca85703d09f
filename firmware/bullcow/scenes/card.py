"""The scorecard, between rounds and at the end of a match."""

from __future__ import annotations

from bullcow import tunes
from bullcow.scene import ACROSS, Scene
from bullcow.session import DUEL, KEEPER, NONE
from bullcow.ui.confetti import Confetti
from bullcow.ui.theme import CARD_COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Card(Scene):
    def enter(self) -> None:
        session = self.session
        assert session.match
        self.match = match = session.match
        self.rounds = match.rounds + match.deciders
        self.first = max(0, min(len(match.results) // 2 + 1, self.rounds) - CARD_COLUMNS)
        if match.seats == 2:  # Only one is compiled, which halves the wait.
            from bullcow.ui.card_of_two import draw_card
        else:
            from bullcow.ui.card_of_many import draw_card
        self.draw_card = draw_card
        self.confetti = Confetti()
        self.tied = match.tied()
        leaders = match.leaders()
        self.title = "Next: round %d of %d" % (len(match.results) // match.legs + 1, self.rounds)
        if not session.game.over() or len(match.results) % match.legs:
            self.title = "In r" + self.title[7:]
        if match.over():
            name = session.name(leaders[0])
            self.title = "%s win%s the match!" % (name, "s" * (name != "You"))
            if len(leaders) > 1:
                self.title = "A tie: the win is shared"
            if session.mode != DUEL or 1 in leaders:
                self.job = self.confetti.fall()
            self.app.sound.play(tunes.MATCH if self.job else tunes.LOSE)

    def key(self, key: str) -> str | None:
        session, match = self.session, self.match
        if key in ACROSS:
            self.first = max(0, min(self.rounds - CARD_COLUMNS, self.first + ACROSS[key]))
        elif key == "SELECT" and session.mode == KEEPER:
            return "keeper"
        elif key == "A":
            if self.tied:
                match.deciders += 1
                session.count_duel(1, -1)  # The decider's result will stand instead.
            elif match.over():
                return self.start(session.mode, session.game.rules)
            return self.deal() if session.game.over() else session.stage()
        elif key == "B" or key == "START":
            if not match.over():
                return "pause"
            session.begin(NONE, session.custom)
            self.app.save(True)
            return "home"
        return None

    def draw(self, screen: Screen) -> None:
        match = self.match
        screen.header(self.title)
        self.draw_card(screen, self.session, match, self.first)
        self.confetti.draw(screen)
        keys = b"A decider" if self.tied else b"A rematch" if match.over() else b"A play"
        if self.session.mode == KEEPER and match.over():
            keys += b" SEL fix"
        screen.keys(keys + b" B menu")
