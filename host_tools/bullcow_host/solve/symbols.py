"""Letters that stand for the digits, as R, G and B do for coloured pegs."""

from __future__ import annotations

import re
import unicodedata

from bullcow.core.game.rules import Rules, spell
from bullcow_host.errors import InputError
from bullcow_host.solve.spelling import LETTER, PICTURE


class Symbols:
    """Names the digits of `rules` by `letters`, lowest first. With no letters, changes nothing."""

    def __init__(self, rules: Rules, letters: str | None = None) -> None:
        digits = spell(bytes(range(rules.low, rules.high + 1)))
        self.letters = _checked(letters, rules, digits) if letters is not None else ""
        self._names = dict(zip(map(ord, digits), self.letters, strict=False))
        self._digits = {str(digit): digit for digit in range(10)}
        self._digits |= {name: rules.low + at for at, name in enumerate(self.letters.lower())}
        self.places = rules.places
        named = (
            _run_of(f"[{self.letters.lower()}]", rules.places, "letters")
            if self.letters
            else "(?!)"
        )
        # In figures, a guess may have the wrong length, so that the error can say so.
        parted = _run_of(r"\d", rules.places, "figures", "+")
        self.guess = re.compile(rf"(?<!\d)(?:\d{{3,}}(?!\d)|{parted}(?!\w))|{named}")

    def spell(self, code: bytes) -> str:
        return self.rename(spell(code))

    def rename(self, text: str) -> str:
        """Text in which every figure is a digit of the code, with the letters for them."""
        return text.translate(self._names)

    def code(self, guess: str) -> bytes:
        """The digits of text that `guess` matches."""
        return bytes([self._digits[name] for name in guess if name in self._digits])


def _checked(letters: str, rules: Rules, digits: str) -> str:
    letters = re.sub("[\\s,\ufe0f]", "", unicodedata.normalize("NFKC", letters))
    if not re.fullmatch(rf"(?:[^\W\d_]|{PICTURE})+", letters):
        raise InputError("--symbols takes letters or emoji, one for each digit, such as RGBYOP.")
    if len(set(letters.lower())) != len(letters):
        raise InputError(f"--symbols {letters} has a letter twice. Give each digit its own.")
    if len(letters) != len(digits):
        span = "0-9" if len(letters) >= 10 else f"1-{len(letters)}"
        raise InputError(
            f"--symbols names {len(letters)} digits, but the rules have {len(digits)}.\n"
            f"Give a letter for each, or rules such as --rules {rules.places}:{span}:repeats."
        )
    return letters


def _run_of(symbol: str, length: int, name: str, gaps: str = "*") -> str:
    """The pattern of a word of `length` symbols that are evenly parted. `name` is for its group."""
    rest = rf"(?P<{name}>[\s,;|/'\"-]{gaps}){symbol}(?:(?P={name}){symbol}){{{length - 2}}}"
    return rf"(?<!{LETTER}){symbol}{rest}(?!{LETTER})"
