"""Mends a match. Whatever loses something asks first. docs/table.md has the rulings."""

from __future__ import annotations

from bullcow.core.game.rules import spell
from bullcow.core.game.scorekeeping import finish, rewind
from bullcow.destination import Go
from bullcow.scenes.menu import Menu
from bullcow.scenes.scene import bound
from bullcow.ui.paint.theme import COW_FACE, SAD
from bullcow.ui.parts.listing import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.scenes.scene import Handler


class Fix(Menu):
    title = "Fix the match"
    face = COW_FACE

    def enter(self, resume: Go, back: Go) -> None:
        """`resume` is where play stands."""
        assert self.session.match
        self.match, self.resume, self.back = self.session.match, resume, back

    def items(self) -> list[Item]:
        match, game, here = self.match, self.session.game, self.services.here
        leg, items = len(match.results), []
        if not game.over():
            again = bound(self._replay, leg)
            items.append(
                self._asking("New code", "If somebody has peeked", "Wipes its guesses", again)
            )
            if game.moves:
                loss = "%s's %s" % (
                    self.session.name(self._last_guesser()),
                    spell(game.moves[-1][0]),
                )
                items.append(
                    self._asking(
                        "Take back", "Undo the last guess", "Wipes " + loss, self._take_back
                    )
                )
        elif leg:
            loss, again = "Wipes its result", bound(self._replay, leg - 1)
            items.append(self._asking("Replay", "Play the last code anew", loss, again))
        items.append(Item("Rename", "Change a seat's name", Go("table.rename", here)))
        if match.seats > 2:
            items.append(
                Item(
                    "Sit out",
                    "Someone leaves the table",
                    Go("table.seats", True, self.resume, here),
                )
            )
        if match.away:
            items.append(
                Item("Rejoin", "Someone has come back", Go("table.seats", False, self.resume, here))
            )
        if leg >= match.legs and not match.over():
            loss = "Ends after round %d" % (leg // match.legs)
            items.append(
                self._asking("Finish now", "With the standings so far", loss, self._finish)
            )
        return items

    def _asking(self, label: str, about: str, loss: str, act: Handler) -> Item:
        answers = [
            Item("Cancel", "Change nothing", self.services.here),
            Item(label, loss, act, face=COW_FACE + SAD),
        ]
        return Item(label, about, bound(self.ask, label + "?", answers))

    def _last_guesser(self) -> int:
        return self.session.guesser(len(self.session.game.moves) - 1)

    def _drop_game(self) -> None:
        self.session.game.gave_up, self.session.draft = True, b""

    def _saved(self, goal: Go) -> Go:
        self.services.save(final=True)
        return goal

    def _replay(self, leg: int) -> Go:
        self._drop_game()
        rewind(self.match, leg)
        return self._saved(self.session.mode.deal())

    def _take_back(self) -> Go:
        """The guess goes back on the wheels, to be put right."""
        session = self.session
        session.draft = session.game.moves.pop()[0]
        session.reseat(session.turns[: len(session.game.moves)])
        return self._saved(session.mode.phase())

    def _finish(self) -> Go:
        self._drop_game()
        finish(self.match)
        return self._saved(Go("table.winner"))
