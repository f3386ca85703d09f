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
        self._digits = dict(zip(self.letters.lower(), digits, strict=False))
        self.pattern = f"[{self.letters}]" if self.letters else "(?!)"  # Any one of them.
        self._guess = run_of(self.pattern, rules.places)
        self._listed = r"(?i)(?:colou?rs|letters|symbols)\b\D{0,9}?" + r"\W*".join(self.letters)

    def spell(self, code: bytes) -> str:
        return self.rename(spell(code))

    def rename(self, text: str) -> str:
        """Text in which every figure is a digit of the code, with the letters for them."""
        return text.translate(self._names)

    def are_listed(self, line: str) -> bool:
        """Whether the line is such as "Colours: R G B Y O P"."""
        return bool(self.letters and re.search(self._listed, line))

    def in_digits(self, text: str) -> str:
        """Normalised text, with the first guess that is written in these letters made digits."""
        match = self._guess.search(text)
        if not match or re.search(r"\d{3}", text[: match.start()]) or self.are_listed(text):
            return text
        digits = "".join(self._digits.get(letter, "") for letter in match[0])
        return f"{text[: match.start()]} {digits}{text[match.end() :]}"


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


def run_of(symbol: str, length: int) -> re.Pattern[str]:
    """Finds a word of `length` symbols, or as many that are evenly parted."""
    rest = rf"(?P<gap>[\s,;|/'\"-]{{0,4}}){symbol}(?:(?P=gap){symbol}){{{length - 2}}}"
    return re.compile(rf"(?<!{LETTER}){symbol}{rest}(?!{LETTER})", re.IGNORECASE)
