"""The maker dials a code. It is silent and starts at random, so clicks tell nothing.

At a table the wheels are covered until the maker touches them, since everyone may be watching.
"""

from __future__ import annotations

from bullcow.destination import Go
from bullcow.scenes.dial import Dial
from bullcow.ui.entry import Entry
from bullcow.ui.keys import SELECT, START, A, B
from bullcow.ui.paint.theme import DIM
from bullcow.ui.parts.card import Words, card
from bullcow.ui.parts.frame import header
from bullcow.ui.parts.seat import Owner
from bullcow.ui.parts.wheels import Wheels
from bullcow.wording import digits_in_force

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen

_HANDOFF = Go("table.handoff")


class Secret(Dial):
    def enter(self) -> None:
        session, match = self.session, self.session.match
        assert match
        self.rules = session.game.rules
        self.round = match.round_of(len(match.results))
        self.maker = match.roles(len(match.results))[0]
        self.alone = session.mode.device_seat >= 0
        self.changing = not session.game.over()  # A code is hidden, and stands until replaced.
        draft = b"" if self.changing else session.draft
        self.covered = not self.alone
        self.entry = Entry(self.rules, draft or self.rules.draw(session.rng))

    def actions(self) -> list[Action]:
        leave = _HANDOFF if self.changing else self._pause
        actions = self.dialling("hide", "show" if self.covered else "") + [
            (B, "back" if self.changing else "menu", leave),
            (SELECT, "" if self.covered else "random", self._shuffle),
            (START, "", leave),
        ]
        if self.covered and self.changing:  # Two stray keys must not replace the code.
            actions = [(A, "", self.changed)] + [action for action in actions if action[0] != A]
        return actions

    def sound(self, tune: bytes) -> None:
        """Silence."""

    def changed(self) -> None:
        self.covered = False

    def take(self, code: bytes) -> Go:
        return self.deal(code)

    def _shuffle(self) -> None:
        self.entry = Entry(self.rules, self.rules.draw(self.session.rng))
        self.changed()

    def _pause(self) -> Go:
        self.session.draft = self.entry.code  # Drafts are never saved.
        return Go("play.pause", self.services.here)

    def view(self, screen: Screen) -> None:
        session = self.session
        name = "Your code" if self.alone else session.name(self.maker)
        header(screen, "Hide a code", "Round %d" % self.round)
        card(
            screen,
            Owner(session, self.maker, name, screen.layout.wide or not self.alone),
            Words("I will not peek" if self.alone else "Everyone else, look away!"),
            Wheels(self.entry, self.covered),
            Words(digits_in_force(self.rules), ink=DIM),
        )
