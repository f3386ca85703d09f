"""Asks for a challenge's number."""

from __future__ import annotations

from bullcow.core.records.challenges import cracked, next_number
from bullcow.scenes.challenges import is_replay, play
from bullcow.scenes.numbering import Numbering
from bullcow.ui.paint.theme import BULL_FACE, HAPPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go


class ChallengeNumber(Numbering):
    title = "Challenge number"
    face = BULL_FACE + HAPPY

    def enter(self, back: Go) -> None:
        """The wheels start from the next number that is new."""
        self.offer(next_number(self.session.records), back)

    def about(self) -> tuple[str, str]:
        records, number = self.session.records, self.number()
        if is_replay(self.services, number):  # A win may have been reset, or forgotten.
            outcome = "You %s this one." % ("cracked" if cracked(records, number) else "played")
            return outcome, "A replay is not counted."
        return "A number hides the same", "code on every device."

    def take(self, code: bytes) -> Go:
        return play(self.services, self.number())
