"""The words for what `core` gives as values."""

from __future__ import annotations

from bullcow.core.game.rules import OUT_OF_RANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Fault, Rules

LEVELS = (("Easy", 0), ("Casual", 3), ("Fair", 1), ("Perfect", 2))  # With `breaker`'s numbers.
GRADES = ("Easy", "Medium", "Hard")
_REFUSALS = (  # In the order of the reasons.
    "A code has %d digits",
    "Digits run from %d to %d",
    "No repeats: %d is repeated",
    "A code cannot start with %d",
    "The game is over after row %d",
    "Already tried in row %d",
    "Hard mode: breaks row %d",
)


def counted(count: int, noun: str) -> str:
    """As in "1 bull", "0 cows" and "2 guesses"."""
    ending = "" if count == 1 else "es" if noun[-1] in "sh" else "s"
    return "%d %s%s" % (count, noun, ending)


def digits_in_force(rules: Rules) -> str:
    repeats = "may repeat" if rules.repeats else "no repeats"
    return "%d-%d %s%s" % (rules.low, rules.high, repeats, ", no 0 first" if rules.nozero else "")


def refusal(rules: Rules, fault: Fault | None) -> str:
    """Why a code is refused, or "" if there is no fault."""
    if not fault:
        return ""
    reason, number = fault
    return _REFUSALS[reason] % ((rules.low, rules.high) if reason == OUT_OF_RANGE else number)
