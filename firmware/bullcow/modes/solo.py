"""Solo: break the device's code, for the records."""

from __future__ import annotations

from bullcow.modes.mode import GRADED, Mode, Words
from bullcow.session import HARD_MODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go


class SoloWords(Words):
    def heading(self) -> str:
        return "Hard " * self.session.game.hard + super().heading()

    def remark(self) -> str:
        game = self.session.game
        return super().remark() or ("In hard mode" if game.hard and game.won() else "")


class Solo(Mode):
    wording = SoloWords

    def deal(self, secret: bytes = b"") -> Go:
        goal = super().deal(secret)
        self.session.game.hard = bool(self.session.settings[HARD_MODE])
        return goal

    def settle(self) -> None:
        self.session.records.solo(self.session.game, False)

    def at_stake(self) -> bool:
        game = self.session.game
        return bool(game.moves) or game.assisted

    def keeping(self) -> int:
        return GRADED
