"""The maker dials a code. It is silent and starts at random, so clicks tell nothing."""

from __future__ import annotations

from bullcow.scene import Scene
from bullcow.session import DUEL
from bullcow.ui.entry import Entry
from bullcow.ui.history import avatar
from bullcow.ui.theme import DIM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.ui.screen import Screen


class Secret(Scene):
    def enter(self) -> None:
        match = self.session.match
        assert match
        self.rules = self.session.game.rules
        self.round = match.round_of(len(match.results))
        self.maker = match.roles(len(match.results))[0]
        self.entry = Entry(self.rules, self.session.draft or self.rules.draw(self.session.rng))

    def key(self, key: str) -> str | None:
        if key == "SELECT":
            self.entry.code = self.rules.draw(self.session.rng)
        elif key == "A":
            self.app.screen.notice = self.rules.fault(self.entry.code)
            if not self.app.screen.notice:
                goal = self.deal(self.entry.code)
                return goal if self.session.mode == DUEL else "handoff"
        elif not self.entry.key(key):
            self.session.draft = self.entry.code  # Drafts are never saved.
            return "pause"
        return None

    def draw(self, screen: Screen) -> None:
        top = screen.top
        duel = self.session.mode == DUEL
        name = "Your code" if duel else self.session.name(self.maker)
        screen.header("Hide a code", "Round %d" % self.round)
        avatar(screen, self.session, 67 - 6 * len(name), top + 19, self.maker, 2)
        screen.text(93 - 6 * len(name), top + 16, name, GOLD, 2)
        screen.center(top + 44, "I will not peek" if duel else "Everyone else, look away!")
        self.entry.draw(screen, top + 64)
        screen.center(top + 88, self.rules.summary(), DIM)
        screen.keys(b"A hide SEL random B menu")
