"""The scorecard, between rounds and at the end of a match."""

from __future__ import annotations

from bullcow.scene import ACROSS, Scene
from bullcow.session import KEEPER, NONE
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
        self.tied = match.tied()
        self.title = "Round %d of %d" % (match.round_of(len(match.results)), self.rounds)
        if match.over():
            leaders = match.leaders()
            self.title = "A tie" if len(leaders) > 1 else "Winner: " + session.name(leaders[0])

    def key(self, key: str) -> str | None:
        session, match = self.session, self.match
        if key in ACROSS:
            self.first = max(0, min(self.rounds - CARD_COLUMNS, self.first + ACROSS[key]))
        elif key == "SELECT" and session.mode == KEEPER:
            self.app.memo["fix"] = 1
            return "keeper"
        elif key == "A" and (self.tied or not match.over()):
            if self.tied:
                match.deciders += 1
                session.count_duel(1, -1)  # The decider's result will stand instead.
            return self.deal() if session.game.over() else session.stage()
        elif key == "B" or key == "START":
            if not match.over():
                return "pause"
            if key == "START":  # Not A, which people press in a rhythm all evening.
                return self.start(session.mode, session.game.rules)
            session.begin(NONE, session.custom)
            self.app.save(True)
            return "home"
        return None

    def draw(self, screen: Screen) -> None:
        match = self.match
        screen.header(self.title, "Fewest wins" * (match.seats == 2))
        self.draw_card(screen, self.session, match, self.first)
        keys = b"A decider" if self.tied else b"START again" if match.over() else b"A play"
        screen.keys(keys + b" SEL fix" * (self.session.mode == KEEPER) + b" B menu")
