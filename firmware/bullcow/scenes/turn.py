"""What the guessing scenes share: a guess is checked, saved, and only then answered."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game.rules import BULL, MAX_TRIES
from bullcow.core.reasoner.noted import noted
from bullcow.destination import PAUSE
from bullcow.scenes.dial import Dial
from bullcow.session import COUNT
from bullcow.ui.entry import Entry
from bullcow.ui.keys import START, B
from bullcow.ui.parts.rows import ALL
from bullcow.wording import counted, refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.scenes.scene import Action, Keypad, Task
    from bullcow.ui.keys import Event

_CHIP_MS = 230
_RESULT_MS = 500


class Turn(Dial):
    landed = ALL  # How many of the newest answer's chips show.
    left = 0  # The codes that still fit; 0 while unknown.
    preparing = False  # The guess is not yet played, so leaving costs nothing.

    def enter(self) -> None:
        self.game = game = self.session.game
        self._offer(self.session.opening())
        self.job = self.ponder()
        if game.moves:
            self.services.light(*divmod(game.moves[-1][1], BULL))

    def _offer(self, code: bytes) -> None:
        """Wheels start from the last guess. Over a digit pad they start empty."""
        game = self.game
        if self.services.layout.touch and (not code or code in [move[0] for move in game.moves]):
            code = b" " * game.rules.places
        self.entry = Entry(game.rules, code)

    def keypad(self) -> Keypad | None:
        rules = self.game.rules
        return bytes(range(rules.low, rules.high + 1)), rules, noted(self.game)

    def doubt(self) -> str:
        """The last holder may have tapped twice."""
        unseen = self.session.mode.handed_over and not self.session.opening()
        return "Press again to try this" if unseen else ""

    def actions(self) -> list[Action]:
        return self.dialling("try", "dial") + [(START, "menu", PAUSE), (B, "", PAUSE)]

    def press(self, event: Event) -> Go | None:
        """Any key lands the chips at once."""
        self.landed = ALL
        if self.game.over():
            return self.session.mode.routes.result
        if self.preparing:
            return PAUSE if B in event or START in event else None
        return super().press(event)

    def status(self) -> str:
        """The round and the try, for the header."""
        session, game = self.session, self.game
        if game.given:
            stars = session.mode.stars()
            return counted(stars, "star") if stars else "One try"
        text = "R%d " % session.match.round_of(session.leg) if session.match else ""
        text += "Try %d" % (len(game.moves) + (not game.over()))
        return text + "/%d" % game.tries() if game.tries() < MAX_TRIES else text

    def changed(self) -> None:
        self.session.draft = self.entry.code
        super().changed()

    def fault(self, code: bytes) -> str:
        return refusal(self.game.rules, self.game.fault(code))

    def take(self, code: bytes) -> None:
        if self.session.mode.prepares:
            self.preparing = True
            self.job = self._prepare(code)
        else:
            self.play(code)
            self.job = self._reveal()

    def play(self, guess: bytes) -> None:
        self.session.mode.play(guess)
        self.services.save(self.game.over())
        self._offer(guess)
        self.landed = self.left = 0

    def _prepare(self, guess: bytes) -> Task:
        yield from self.session.mode.prepare(self.run, guess)
        yield 0
        self.preparing = False
        self.play(guess)
        return (yield from self._reveal())

    def _reveal(self) -> Task:
        yield from self.land()
        if self.game.over():
            yield _RESULT_MS
            return self.session.mode.routes.result
        yield 0
        return (yield from self.ponder())

    def land(self) -> Task:
        """The chips land one by one, with light and sound."""
        bulls, cows = divmod(self.game.moves[-1][1], BULL)
        if not bulls + cows:
            self.sound(tunes.MISS)
        while self.landed < bulls + cows:
            self.sound(tunes.BULL if self.landed < bulls else tunes.COW)
            self.landed += 1
            self.services.light(min(self.landed, bulls), max(0, self.landed - bulls))
            yield _CHIP_MS
        self.landed = ALL
        self.services.light(bulls, cows)
        return None

    def ponder(self) -> Task:
        """Background work between guesses."""
        game = self.game
        if self.session.settings[COUNT] and not game.given:
            self.left = yield from self.run(
                "core.solver.candidates", "count_left", game.rules, game.moves
            )
        return None
