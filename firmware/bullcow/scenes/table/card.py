"""The scorecard, between rounds and at the end of a match."""

from __future__ import annotations

from bullcow.destination import HOME, PAUSE, Go
from bullcow.scenes.scene import Scene
from bullcow.scenes.shelf import leave
from bullcow.ui.keys import ACROSS, SELECT, START, A, B
from bullcow.ui.parts import scores_of_many, scores_of_two
from bullcow.ui.parts.frame import header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen


class Card(Scene):
    def enter(self) -> None:
        session = self.session
        assert session.match
        self.match = match = session.match
        part = scores_of_two if match.seats == 2 else scores_of_many
        capacity, self.scores = part.capacity, part.scores
        self.rounds = match.rounds + match.deciders
        self.count = min(self.rounds, capacity(self.services.layout, self.rounds))  # On show.
        current = match.round_of(len(match.results))
        self.first = max(0, min(current, self.rounds) - self.count)
        self.tied = self.wary = match.tied()
        self.title = "Round %d of %d" % (current, self.rounds)
        if match.over():
            leaders = match.leaders()
            self.title = "A tie" if len(leaders) > 1 else "Winner: " + session.name(leaders[0])

    def actions(self) -> list[Action]:
        mode, over = self.session.mode, self.match.over()
        actions: list[Action] = [(ACROSS, "", self._scroll)]
        if self.tied:
            actions.append((A, "decider", self._decide if mode.can_fix else Go("table.decider")))
        if over:  # Not A, which people press in a rhythm all evening.
            actions.append((START, "" if self.tied else "again", self._again))
        else:
            actions += [(A, "play", self._play), (START, "", PAUSE)]
        if not mode.has_games:
            actions.append((SELECT, "fix", Go("table.keeper", True)))
        elif mode.can_fix:
            actions.append((SELECT, "fix", Go("table.fix", self.services.here, self.services.here)))
        return actions + [(B, "menu", self._close if over else PAUSE)]

    def _scroll(self, step: int) -> None:
        self.first = max(0, min(self.rounds - self.count, self.first + step))

    def _play(self) -> Go:
        return self.deal() if self.session.game.over() else self.session.mode.phase()

    def _decide(self) -> Go:
        """At a table it begins at once, since Fix can call it off."""
        self.match.deciders += 1
        return self.deal()

    def _again(self) -> Go:
        leave(self.services)
        self.session.names = list(self.match.names)  # The same people, if it was reopened.
        return self.start(self.session.mode.name, self.session.game.rules)

    def _close(self) -> Go:
        leave(self.services)
        self.session.end()
        self.services.save(final=True)
        return HOME

    def view(self, screen: Screen) -> None:
        header(screen, self.title, "Fewest wins" if self.match.seats == 2 else "Most wins")
        self.scores(screen, self.session, self.match, range(self.first, self.first + self.count))
