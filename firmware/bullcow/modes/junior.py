"""For a child who cannot read: who hides behind three doors? Each win leads to a harder step.

An animal is a digit, and a game's number is its step.
"""

from __future__ import annotations

from bullcow.core.game.rules import MAX_TRIES, PRESETS, rules_for
from bullcow.destination import Go
from bullcow.modes.mode import Mode, Routes, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.game.rules import Rules

_ANIMALS = (3, 3, 4, 4, 5, 5, 6, 6, 3, 3, 3, 3)  # At each step.
STEPS = len(_ANIMALS)
_TWINS = 8  # From this step an animal may hide behind several doors,
COUNTED = 10  # and from this one the rows are those of Box 3.
# The steps that bring a new idea have a fixed code, and are pointed out from start to end.
_GUIDED = {0: b"\1\3\2", _TWINS: b"\2\2\1"}
_OPENING = b"\1\2\3"
_PATIENCE = 5  # Guesses, after which any game is pointed out.


def _rules(step: int) -> Rules:
    return rules_for(3, 1, _ANIMALS[step], step >= _TWINS, MAX_TRIES)


def advice(game: Game) -> bytes:
    """The guess to point out, or b""."""
    if game.number in _GUIDED:
        return game.secret if game.moves else _OPENING
    return game.secret if len(game.moves) >= _PATIENCE else b""


class JuniorWords(Words):
    def name(self) -> str:
        return "Junior"


class Junior(Mode):
    routes = Routes("play.junior", result=Go("play.junior"))
    wording = JuniorWords
    has_hints = False

    def deal(self, secret: bytes = b"") -> Go:
        """After the last step it begins again."""
        session = self.session
        step = session.junior % STEPS
        session.game.rules = _rules(step)
        goal = super().deal(_GUIDED.get(step, b""))
        session.game.number = step
        return goal

    def could_be(self, game: Game) -> bool:
        step = game.number
        return not game.given and step < STEPS and game.rules.shape == _rules(step).shape

    def can_give_up(self) -> bool:
        return False

    def settle(self) -> None:
        """A step that was set aside may have been passed since."""
        session, step = self.session, self.session.game.number
        if session.game.won() and step == session.junior % STEPS:
            session.junior = step + 1

    def onward(self) -> Go:
        if self.session.junior == STEPS:
            self.session.begin("solo", PRESETS[0])
        return self.session.mode.deal()
