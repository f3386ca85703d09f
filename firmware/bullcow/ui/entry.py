"""What is being entered on a row of wheels. Typing works the same on all of them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules


BLANK = 32  # On a wheel that is empty. It is a space, among a name's letters.


class Field:
    """A typed symbol goes to the lit wheel. Until the field is touched, its code is only a
    suggestion, which the first symbol replaces whole."""

    def __init__(self, code: bytes) -> None:
        self.code = code
        self.place = max(0, code.find(b" "))
        self.untouched = True
        self.slipped = False  # The last key may have been a slip,
        self.queried = False  # and the game has asked whether the code was meant.
        self._full = False  # Typing has filled the last wheel, and has nowhere to go.

    def complete(self) -> bool:
        return b" " not in self.code

    def light(self, place: int) -> None:
        self.place = place % len(self.code)
        self.untouched = self.slipped = self.queried = self._full = False

    def set(self, symbol: int) -> None:
        self.code = self.code[: self.place] + bytes((symbol,)) + self.code[self.place + 1 :]
        self.light(self.place)

    def type(self, symbol: int) -> bool:
        """False if there is no room for it."""
        if self._full:
            self.slipped = True
            return False
        if self.untouched:
            self.code, self.place = b" " * len(self.code), 0
        self.set(symbol)
        self._full = self.place == len(self.code) - 1
        self.place += not self._full
        return True

    def erase(self) -> None:
        """The lit symbol, or else the one before it. A suggestion loses its last."""
        if self.untouched:
            self.place = max(0, len(self.code.rstrip(b" ")) - 1)
        elif self.place and self.code[self.place] == BLANK:
            self.place -= 1
        self.set(BLANK)


class Entry(Field):
    """A code under some rules."""

    def __init__(self, rules: Rules, code: bytes = b"") -> None:
        """With no `code` it starts from a legal one that says nothing."""
        self.rules = rules
        self._span = span = rules.high - rules.low + 1
        first = 1 if rules.high >= rules.places and not rules.low else 0
        super().__init__(
            code or bytes([rules.low + (first + place) % span for place in range(rules.places)])
        )
        self.untouched = self.complete()  # A code that was left half typed goes on.

    def turn(self, step: int) -> None:
        low, digit = self.rules.low, self.code[self.place]
        self.set(low if digit == BLANK else low + (digit - low + step) % self._span)

    def repeats(self, place: int) -> bool:
        digit = self.code[place]
        return not self.rules.repeats and digit != BLANK and list(self.code).count(digit) > 1

    def starts_with_zero(self) -> bool:
        """Where the rules forbid that."""
        return self.rules.nozero and not self.code[0]
