"""Why an answer to a ladder's puzzle is wrong, without a word of the code."""

from __future__ import annotations

from bullcow.coach.trial import trial
from bullcow.scenes.coach.pages import Pages
from bullcow.ui.parts.evidence import Evidence


class Miss(Pages):
    part = Evidence
    last_words = "retry"

    def enter(self, code: bytes) -> None:  # type: ignore[override]
        game = self.session.game
        super().enter(game, [trial(game.moves, code)], "Not quite", self.session.mode.phase())
