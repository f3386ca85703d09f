"""What a reading of a file gives, and how it speaks of a line."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from bullcow.core.game.rules import BULL
from bullcow_host.errors import InputError
from bullcow_host.solve.spelling import PICTURE

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

_FORM = "Write a clue as 1234 1B 2C, and start other text with #. Letters need --symbols."
_FORMAT = "For another layout, use --format, as in --format '{guess} {bulls} {cows}'."


class Clue(NamedTuple):
    line: int
    guess: bytes
    bulls: int
    cows: int

    @property
    def move(self) -> Move:
        return self.guess, self.bulls * BULL + self.cows


class Reading(NamedTuple):
    clues: list[Clue]
    notation: str  # How they were read.
    warnings: list[str]


def quoted(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 50 else text[:47] + "...")


def refusal(fault: str, remedy: str = _FORM) -> InputError:
    """The error for input that is not in a form that we read."""
    garbled = bool(re.search(rf"\\[xuU]|(?!{PICTURE})[^\x00-\x7f]", fault))
    encoding = "\nIf those are not the file's letters, name its --encoding." * garbled
    return InputError(f"{fault}.\n{remedy}\n{_FORMAT}{encoding}")
