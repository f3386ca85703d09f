"""Why an answer to a ladder's puzzle is wrong, without a word of the code."""

from __future__ import annotations

from bullcow.coach.trial import trial
from bullcow.scenes.talk import Talk


class Miss(Talk):
    title = "Not quite"
    last_words = "retry"
    wary = True

    def enter(self, code: bytes) -> None:
        game = self.session.game
        self.back = self.session.mode.phase()
        self.open(game, [trial(game.moves, code)], None)
