"""Reads clues in the layout that `--format` describes."""

from __future__ import annotations

import re
import unicodedata
from itertools import pairwise
from string import Formatter

from bullcow_host.errors import InputError
from bullcow_host.solve.notation import bulls_and_cows
from bullcow_host.solve.reading import Clue, Reading, quoted
from bullcow_host.solve.spelling import DATE, normalised, uncommented
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.tokens import value
from bullcow_host.solve.vocabulary import NUMBERS, any_of

_FIELDS = ("guess", "bulls", "cows", "total")
_USAGE = (
    "Give it {guess} and two of {bulls}, {cows} and {total}, once each. {} stands for anything, "
    "\\n for a line break, and {{ for a brace."
)


class Template:
    def __init__(self, template: str, symbols: Symbols) -> None:
        self._template, self._symbols = template, symbols
        plain = unicodedata.normalize("NFKC", template).replace("\\n", "\n").replace("\\t", "\t")
        lines = [normalised(line).strip(" ") for line in plain.split("\n") if line.strip()]
        try:
            parsed = [list(Formatter().parse(line)) for line in lines]
        except ValueError:
            raise InputError(f"--format has a brace with no partner.\n{_USAGE}") from None
        fields = [(name, spec) for line in parsed for _, name, spec, _ in line if name or spec]
        names = [f"{name}:{spec}" if spec else name for name, spec in fields]
        if unknown := next((name for name in names if name not in _FIELDS), None):
            raise InputError(f"--format has the unknown field {{{unknown}}}.\n{_USAGE}")
        if "guess" not in names or not 2 < len(names) == len(set(names)):
            raise InputError(f"--format lacks a field, or has one twice.\n{_USAGE}")
        self._patterns = [self._compiled([part[:2] for part in line]) for line in parsed]

    def _compiled(self, parts: list[tuple[str, str | None]]) -> re.Pattern[str]:
        """The pattern of one line."""
        pieces = [""]  # What stands between one {} and the next.
        # Item n says whether the field of part n touches the field before it.
        touches = [False, *(bool(a[1] and b[1] and not b[0]) for a, b in pairwise(parts)), False]
        for at, (literal, name) in enumerate(parts):
            pieces[-1] += r"(?<!\s)(?:\s+|$)".join(map(re.escape, re.split(" +", literal)))
            if name:
                pieces[-1] += self._field(name, touches[at], touches[at + 1])
            elif name == "":
                pieces.append("")
        first, *others = pieces
        # Each {} but the last takes as little as it can and keeps to that, so time stays linear.
        kept = "".join(f"(?=(?P<k{n}>.*?{piece}))(?P=k{n})" for n, piece in enumerate(others[:-1]))
        return re.compile(first + kept + "".join(f".*?{piece}" for piece in others[-1:]))

    def _field(self, name: str, after_field: bool, before_field: bool) -> str:
        """A field is a whole number, unless it touches another."""
        is_joined = after_field or before_field
        if name == "guess":
            pattern = rf"\d{{{self._symbols.places}}}|" * is_joined + self._symbols.guess.pattern
        else:
            pattern = r"\d" if is_joined else rf"\d\d?|\b{any_of(*NUMBERS)}\b"
        start, end = r"(?<!\d)" * (not after_field), r"(?!\d)" * (not before_field)
        return f"{start}(?P<{name}>{pattern}){end}"

    def read(self, lines: list[str]) -> Reading:
        plain = str if re.search("#|//", self._template) else uncommented
        texts = ((n, plain(normalised(line)).strip(" ")) for n, line in enumerate(lines, 1))
        rows = [(number, text) for number, text in texts if text.strip()]
        clues, warnings, at = [], [], 0
        while at < len(rows):
            number, text = rows[at]
            if fields := self._match(rows[at : at + len(self._patterns)]):
                clues.append(self._clue(number, fields))
            elif self._symbols.guess.search(DATE.sub(":", text)):
                warnings.append(
                    f"line {number}: {quoted(lines[number - 1])} is passed over: "
                    "it holds a code, but does not match --format"
                )
            at += len(self._patterns) if fields else 1
        if rows and not clues:
            raise InputError(
                f"no line matches --format {self._template!r}.\n"
                "It must cover whole lines: use {} for the parts that vary. "
                "If it has letters that the file should have, name the file's --encoding."
            )
        return Reading(clues, "as --format gives it", warnings)

    def _match(self, rows: list[tuple[int, str]]) -> dict[str, str] | None:
        fields: dict[str, str] = {}
        for pattern, (_, text) in zip(self._patterns, rows, strict=False):
            if not (match := pattern.fullmatch(text)):
                return None
            fields |= match.groupdict()
        return fields if len(rows) == len(self._patterns) else None

    def _clue(self, number: int, fields: dict[str, str]) -> Clue:
        given = {name: value(fields[name]) for name in _FIELDS[1:] if name in fields}
        if not (both := bulls_and_cows(given)):
            counts = ", ".join(f"{name} {count}" for name, count in given.items())
            raise InputError(
                f"line {number}: the counts do not add up: {counts}.\n"
                "Check that answer, and the order of the fields in --format."
            )
        return Clue(number, self._symbols.code(fields["guess"]), *both)
