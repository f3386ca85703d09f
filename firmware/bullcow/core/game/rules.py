"""Rule sets and scoring.

A code is `bytes` of digit values, so 0123 is b"\\0\\1\\2\\3". An answer is one
integer, `bulls * BULL + cows`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.core.rng import Rng

    Fault: TypeAlias = tuple[int, int]  # A reason, and the count, digit or row that it is about.

BULL = 8
MAX_TRIES = 30  # What "no limit" means, so that memory and saves stay bounded.
PACKED_RULES = 6  # Bytes.
# Why a code is refused. `wording.refusal` has the words.
WRONG_LENGTH, OUT_OF_RANGE, REPEATED, ZERO_FIRST, GAME_OVER, TRIED, BREAKS_ROW = range(7)


def score(secret: bytes, guess: bytes) -> int:
    """Return the answer that `guess` earns."""
    unpaired = bytearray(10)
    for digit in secret:
        unpaired[digit] += 1
    answer = 0
    for place, digit in enumerate(guess):
        if unpaired[digit]:
            unpaired[digit] -= 1
            answer += 1
        # Every pair was counted as a cow, and each bull is one of those pairs.
        if secret[place] == digit:
            answer += BULL - 1
    return answer


def spell(code: bytes) -> str:
    """Return a code as people write it."""
    return ("%d" * len(code)) % tuple(code)


class Rules:
    """Which codes are legal, and how many guesses a game allows."""

    def __init__(
        self,
        places: int,
        low: int,
        high: int,
        repeats: bool,
        tries: int,
        name: str = "Custom",
        nozero: bool = False,
        pegs: bool = False,
    ) -> None:
        if not 3 <= places <= 5:
            raise ValueError("a code has 3 to 5 places")
        if not 0 <= low < high <= 9:
            raise ValueError("digits run upwards within 0-9")
        if not repeats and high - low + 1 < places:
            raise ValueError("too few digits for a code without repeats")
        if not 1 <= tries <= MAX_TRIES:
            raise ValueError("a game has 1 to 30 tries")
        self.places = places
        self.low = low
        self.high = high
        self.repeats = repeats
        self.tries = tries
        self.name = name
        self.pegs = pegs  # Its digits are shown as coloured pegs.
        self.nozero = nozero and low == 0  # No code or guess starts with 0.
        self.shape = bytes((places, low, high, repeats))
        self.win = places * BULL
        self.size = 1
        for place in range(places):
            self.size *= high - low + 1 - (0 if repeats else place)
        if self.nozero:  # Every digit leads equally many codes.
            self.size -= self.size // (high + 1)

    def packed(self) -> bytes:
        """The arguments of `rules_for`."""
        return self.shape + bytes((self.tries, self.nozero))

    def fault(self, code: bytes) -> Fault | None:
        """Why `code` is illegal, if it is."""
        if len(code) != self.places:
            return WRONG_LENGTH, self.places
        for digit in code:
            if not self.low <= digit <= self.high:
                return OUT_OF_RANGE, digit
            if not self.repeats and list(code).count(digit) > 1:
                return REPEATED, digit
        return (ZERO_FIRST, 0) if self.nozero and not code[0] else None

    def draw(self, rng: Rng) -> bytes:
        """Return a legal code, each equally likely."""
        digits = self.high - self.low + 1
        while True:
            if self.repeats:
                code = bytes([self.low + rng.below(digits) for _ in range(self.places)])
            else:
                code = bytes(rng.sample(self.low, self.high, self.places))
            if code[0] or not self.nozero:
                return code


# Saves and books refer to these by position.
PRESETS = (
    Rules(3, 1, 3, True, MAX_TRIES, "Box 3"),
    Rules(4, 1, 4, True, MAX_TRIES, "Box 4"),
    Rules(4, 1, 9, False, 7, "Classic"),
    Rules(4, 0, 9, False, 10, "Classic 0-9"),
    Rules(4, 1, 6, True, 10, "Pegs", pegs=True),
)
PRESET_IDS = ("box3", "box4", "classic", "classic0", "pegs")


def rules_for(places: int, low: int, high: int, repeats: int, tries: int, nozero: int = 0) -> Rules:
    """The named rule set with these values, or else a custom one."""
    custom = Rules(places, low, high, bool(repeats), tries, nozero=bool(nozero))
    for preset in PRESETS:
        if preset.shape == custom.shape and preset.tries == tries and not custom.nozero:
            return preset
    return custom
