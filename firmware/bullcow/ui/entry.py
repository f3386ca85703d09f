"""A code that is being entered."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules


class Entry:
    def __init__(self, rules: Rules, code: bytes = b"") -> None:
        """With no `code` it starts from a legal one that says nothing."""
        self.rules = rules
        self._span = rules.high - rules.low + 1
        first = 1 if rules.high >= rules.places and not rules.low else 0
        self.code = code or bytes(
            [rules.low + (first + place) % self._span for place in range(rules.places)]
        )
        self.place = 0
        self.queried = False  # The game has asked whether the code was meant.

    def move(self, step: int) -> None:
        self.place = (self.place + step) % len(self.code)

    def turn(self, step: int) -> None:
        low = self.rules.low
        self.set(low + (self.code[self.place] - low + step) % self._span)

    def set(self, digit: int) -> None:
        self.code = self.code[: self.place] + bytes((digit,)) + self.code[self.place + 1 :]

    def warning(self, place: int) -> str:
        """How the digit in `place` breaks the rules, in a word or two, or ""."""
        digit = self.code[place]
        if not self.rules.repeats and list(self.code).count(digit) > 1:
            return "Repeat"
        return "Zero first" if self.rules.nozero and not place and not digit else ""

    def first_warning(self) -> str:
        repeated = not self.rules.repeats and len(set(self.code)) < len(self.code)
        return self.warning(0) or ("Repeat" if repeated else "")
