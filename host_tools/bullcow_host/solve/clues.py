"""Reads the clues of a file in the notation that makes most sense of it: see docs/clues.md."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from bullcow.core.game.rules import Rules
from bullcow_host.errors import InputError
from bullcow_host.solve.codes import Codes
from bullcow_host.solve.legend import LEGEND, notations_for
from bullcow_host.solve.prose import FORM
from bullcow_host.solve.reading import Clue, Reading, Row
from bullcow_host.solve.spelling import normalised
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.vocabulary import BULLS, COWS, MIXTURES, NOTATIONS, TOTAL, Notation, any_of

_SAMPLE_LINES, _SAMPLE_WIDTH = 300, 2000  # Enough of a long file to tell its notation.
_SIGNS = re.compile(r"\d\s+([-+][-+.\s]*)$")  # Pegs of + and -, after a guess.
_DASH = re.compile(r"(?<=\d)\s+[-\u2010-\u2015](?!\S)")


class Clues(NamedTuple):
    clues: list[Clue]
    notation: str  # How they were read.
    doubt: str  # How else they might have been, if that was open.


def read_clues(lines: list[str], rules: Rules, symbols: Symbols) -> Clues:
    options = _options(_best_readings(_without_dashes(lines), rules.places, symbols))
    fitting = [clues for clues in options if len(options) > 1 and _fits(clues, rules)]
    clues, *rivals = fitting or options
    reading = options[clues]
    if reading.count and reading.count[1] != len(clues):
        raise InputError(
            f"line {reading.count[0]} announces {reading.count[1]} clues, but the input has "
            f"{len(clues)}.\nCorrect the count, or start the line with #."
        )
    if not (clues or reading.count) and any(line.strip() for line in lines):
        raise InputError(f"the input holds no clue.\n{FORM}")
    doubts = [doubt for _, doubt in sorted(reading.doubts.items())]
    if rival := next((other for other in (*rivals, *options) if other != clues), None):
        doubts.append(_doubt(reading.rows, clues, rival, is_settled=not rivals))
    summary = _summary(reading, is_swapped=list(clues) != reading.clues)
    return Clues(list(clues), summary, "\n".join(doubts))


def _without_dashes(lines: list[str]) -> list[str]:
    """Drop the dash of "1234 - +--", if every such line has one and it cannot be a peg."""
    answers = [match[1].split() for match in map(_SIGNS.search, map(normalised, lines)) if match]
    if any(marks[0] != "-" for marks in answers) or all(set(marks) == {"-"} for marks in answers):
        return lines
    return [_DASH.sub(":", line, count=1) for line in lines]


def _best_readings(lines: list[str], places: int, symbols: Symbols) -> list[Reading]:
    """The readings that tie for best. If they have a fault, that is the error."""

    def best(lines: list[str], notations: Iterable[Notation]) -> list[Reading]:
        readings = [Reading(lines, notation, places, symbols) for notation in notations]
        top = max(map(_merit, readings))
        return [reading for reading in readings if _merit(reading) == top]

    sample = [line[:_SAMPLE_WIDTH] for line in lines[:_SAMPLE_LINES]]
    text = "\n".join(map(normalised, sample))
    rows = [row for row in notations_for(sample) if row == NOTATIONS[0] or _occurs(row, text)]
    readings = best(sample, (*rows, *MIXTURES))
    if sample != lines:
        likely = dict.fromkeys(reading.notation for reading in _options(readings).values())
        readings = best(lines, likely)
        if readings[0].faults:
            readings = best(lines, (*likely, *MIXTURES))
    if readings[0].faults:
        raise InputError(min(readings[0].faults.items())[1])
    return readings


def _occurs(notation: Notation, text: str) -> bool:
    """Whether some word is made of the notation's labels, so that it is worth a try."""
    return bool(re.search(f"(?<![a-z]){any_of(notation.labels)}{{1,8}}(?![a-z])", text))


def _merit(reading: Reading) -> tuple[int, ...]:
    """What makes one reading better than another, the weightiest first."""
    notation = reading.notation
    applies = not notation.rare or {BULLS, COWS} <= _labels(reading).keys()
    guessed = sum(row.is_unnamed + bool(row.answer.remark) for row in reading.rows if row.answer)
    is_legend, is_pure = notation.name == LEGEND, notation not in MIXTURES
    return applies, reading.understood, -len(reading.faults), -guessed, is_legend, is_pure


def _options(readings: list[Reading]) -> dict[tuple[Clue, ...], Reading]:
    """The different clues that the readings give, the likeliest first."""
    options: dict[tuple[Clue, ...], Reading] = {}
    for reading in readings:
        unnamed = {row.line for row in reading.rows if row.is_unnamed}
        swapped = (
            clue._replace(bulls=clue.cows, cows=clue.bulls) if clue.line in unnamed else clue
            for clue in reading.clues
        )
        options.setdefault(tuple(reading.clues), reading)
        options.setdefault(tuple(swapped), reading)
    return options


def _fits(clues: Iterable[Clue], rules: Rules) -> bool:
    return bool(Codes(rules).narrowed(clue.move for clue in clues)[0])


def _doubt(
    rows: list[Row], clues: tuple[Clue, ...], rival: tuple[Clue, ...], is_settled: bool
) -> str:
    """Say how a line that could be read two ways was read; refuse if neither way is the usual."""
    differing = (found for found in zip(rows, clues, rival, strict=False) if found[1] != found[2])
    row, *both = next(differing, (rows[-1], clues[-1], rival[-1]))
    taken, other = (f"{clue.bulls}B {clue.cows}C" for clue in both)
    if is_settled:
        return f"Line {row.line} is read as {taken}, since no code fits the file if it is {other}."
    if row.is_unnamed:
        return (
            f"Warning: the header's words are unknown, so line {row.line} is read as {taken}, not "
            f"{other}. Name the columns, as in 'guess bulls cows' or 'guess cows bulls'."
        )
    words = "".join(mark.word for mark in row.answer.marks) if row.answer else ""
    if row.answer and (words == "-" or (len(words) == 1 and not row.answer.pegs)):
        raise InputError(
            f"line {row.line}: {_shown(words)} alone may mean {taken} or {other}.\n"
            "Give both counts in that form."
        )
    return f"Warning: line {row.line} is read as {taken}, but may mean {other}. If so, write that."


def _labels(reading: Reading) -> dict[str, str]:
    """The first word that the file has for each count."""
    answers = (row.answer for row in reversed(reading.rows) if row.answer)
    return {mark.role: mark.word for answer in answers for mark in answer.labels}


def _summary(reading: Reading, is_swapped: bool) -> str:
    labels = _labels(reading)
    keys = [f"{_shown(labels[name])} for {name}" for name in (TOTAL, BULLS, COWS) if name in labels]
    parts = [f"{reading.notation.name} ({', '.join(keys)})"] if keys else []
    if is_swapped or any(row.answer and row.answer.is_bare for row in reading.rows):
        parts.append("cows first, then bulls" if is_swapped else "bulls first, then cows")
    return "; ".join(parts) or reading.notation.name


def _shown(word: str) -> str:
    return word.upper() if len(word) == 1 and word.isalpha() else repr(word.replace("_", " "))
