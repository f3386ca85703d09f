"""The row of wheels on which a code is dialled."""

from __future__ import annotations

from bullcow.ui.theme import GOLD, NIGHT, NUMERALS, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rules import Rules
    from bullcow.ui.screen import Screen


def wheel(screen: Screen, x: int, y: int, digit: int, chosen: bool) -> None:
    screen.box(x, y - 1, 17, 18, GOLD if chosen else SLATE)
    screen.sprite(x + 3, y, NUMERALS, digit, NIGHT if chosen else WHITE)


class Entry:
    def __init__(self, rules: Rules, code: bytes = b"") -> None:
        """With no `code` it starts from a legal one that says nothing."""
        self._low = rules.low
        self._span = rules.high - rules.low + 1
        first = 1 if rules.high >= rules.places and not rules.low else 0
        self.code = code or bytes(
            [self._low + (first + n) % self._span for n in range(rules.places)]
        )
        self.place = 0

    def key(self, key: str) -> bool:
        """Whether the key was a direction."""
        if key == "LEFT" or key == "RIGHT":
            self.place = (self.place + (1 if key == "RIGHT" else -1)) % len(self.code)
        elif key == "UP" or key == "DOWN":
            code = bytearray(self.code)
            turned = code[self.place] - self._low + (1 if key == "UP" else -1)
            code[self.place] = self._low + turned % self._span
            self.code = bytes(code)
        else:
            return False
        return True

    def draw(self, screen: Screen, y: int, x: int = 0) -> None:
        """Centred, unless `x` is given."""
        x = x or 81 - 9 * len(self.code)
        for place, digit in enumerate(self.code):
            wheel(screen, x + 18 * place, y, digit, place == self.place)
