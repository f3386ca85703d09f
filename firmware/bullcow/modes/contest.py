"""What the modes that are matches share."""

from __future__ import annotations

from bullcow.core.game.match import NOBODY, Match
from bullcow.core.records.records import TABLE_PAGE
from bullcow.core.records.tally import count_match
from bullcow.destination import Go
from bullcow.modes.mode import KEPT, Mode, Words

CARD = Go("table.card")


class ContestWords(Words):
    banners = ("Stumped", "Cracked")
    onward = "next"

    @property
    def match(self) -> Match:
        assert self.session.match
        return self.session.match

    def name(self) -> str:
        return "Round %d" % self.match.round_of(self.session.leg)

    def label(self) -> str:
        return "Table " + self.session.game.rules.name

    def heading(self) -> str:
        session, game = self.session, self.session.game
        return session.name(session.guesser(len(game.moves) - game.over())) + " to try"

    def remark(self) -> str:
        session, result = self.session, self.match.results[-1]
        if self.match.seats > 2:
            return session.name(result) + " wins the round"
        return "%s scores %d" % (session.name(session.breakers[0]), result)


class Contest(Mode):
    wording = ContestWords
    device_makes = False
    has_hints = False
    can_fix = True

    @property
    def match(self) -> Match:
        assert self.session.match
        return self.session.match

    def new_match(self) -> Match:
        table = self.session.table
        return Match(table.seats, table.rounds, table.oldest, self.device_makes)

    def phase(self) -> Go:
        return CARD if self.session.game.over() else super().phase()

    def settle(self) -> None:
        session, guesses = self.session, len(self.session.game.moves)
        solver = session.guesser(guesses - 1) if session.game.won() else NOBODY
        self.match.results.append(self.match.result(session.leg, guesses, solver))

    def onward(self) -> Go:
        between_sides = len(self.match.results) % self.match.legs
        return self.deal() if between_sides else self.back()

    def back(self) -> Go:
        return Go("table.winner") if self.match.over() else CARD

    def leave(self) -> None:
        """Only now does a match count for good, since until now it could be mended."""
        session = self.session
        session.tally = count_match(session.tally, self.match, session.seated(), 1)
        if self.match.standing():
            session.records.page = TABLE_PAGE

    def keeping(self) -> int:
        return KEPT
