"""Finds the one notation that reads every answer of a file, and so their bulls and cows."""

from __future__ import annotations

from collections.abc import Callable

from bullcow_host.solve import vocabulary
from bullcow_host.solve.answers import Answer
from bullcow_host.solve.legend import Legend
from bullcow_host.solve.reading import refusal
from bullcow_host.solve.vocabulary import BULLS, COWS, MISSES, TOTAL, Notation, is_one_of, role

Counts = dict[Answer, tuple[int, int]]
Where = dict[Answer, str]  # Each of a file's answers, and the line where it first stands.
_BOTH = "Give both counts, as in 1234 1B 2C, or a legend, as in O = right place, X = wrong place."


def choose(
    answers: Where, legend: Legend, places: int, fits: Callable[[Counts], bool]
) -> tuple[Counts, str, list[str]]:
    """The counts of each answer, the notation in words, and any warning."""
    readings = _readings(answers, legend, places)
    # A notation that finds both counts in the file beats one that does not, and a mixture.
    best = [row for row in readings if row.name != vocabulary.MIXED.name] or list(readings)
    best = [row for row in best if len(_labels(row, answers)) > 1] or best
    if not legend.allows(best[0]):
        raise refusal(f"line {legend.line}: the legend does not say what both counts are", _BOTH)
    notation, *rivals = best = list(filter(legend.allows, best))
    warnings = []
    if rivals := [row for row in rivals if readings[row] != readings[notation]]:
        one, other = readings[notation], readings[rivals[0]]
        answer = next(answer for answer in answers if one[answer] != other[answer])
        doubt = "{} may mean {}B {}C or {}B {}C".format(
            answers[answer], *one[answer], *other[answer]
        )
        ways = {tuple(readings[row].values()): row for row in reversed(best)}
        if len(fitting := [row for row in ways.values() if fits(readings[row])]) != 1:
            raise refusal(doubt, _BOTH)
        notation = fitting[0]
        warnings.append("{}; only {}B {}C leaves a code".format(doubt, *readings[notation][answer]))
    for answer in answers:
        if answer.dashed and role(notation, "-"):
            raise refusal(f"{answers[answer]} has a dash that may be a peg", "Write it as 1234: -+")
    labels = _labels(notation, answers)
    keys = [f"{_shown(labels[name])} for {name}" for name in (TOTAL, BULLS, COWS) if name in labels]
    parts = [f"{notation.name} ({', '.join(keys)})"] * bool(keys)
    parts += ["bulls first, then cows"] * any(answer.is_bare for answer in answers)
    return readings[notation], "; ".join(parts) or notation.name, warnings


def _readings(answers: Where, legend: Legend, places: int) -> dict[Notation, Counts]:
    """The notations that read every answer. The error names the answer that ends the last."""
    readings: dict[Notation, Counts] = {
        row: {}
        for row in legend.notations()
        if not row.paired or any({BULLS, COWS} <= set(_roles(one, row)) for one in answers)
    }
    every = list(readings)
    for answer, where in answers.items():
        for notation in list(readings):
            if counts := _tally(answer, notation, places):
                readings[notation][answer] = counts
            else:
                del readings[notation]
        if not readings and any(_tally(answer, notation, places) for notation in every):
            raise refusal(f"{where} is not in the notation of the lines above", _BOTH)
        if not readings:
            raise refusal(f"{where} does not tell both the bulls and the cows", _BOTH)
    return readings


def _roles(answer: Answer, notation: Notation) -> list[str]:
    pairs = zip(answer.words, answer.words[1:] + answer.words[:1], strict=True)
    return [
        role(notation, word, beside)
        or MISSES * (answer.pegs and is_one_of(vocabulary.PADDING, word))
        for word, beside in pairs
    ]


def _tally(answer: Answer, notation: Notation, places: int) -> tuple[int, int] | None:
    """The bulls and cows of an answer, if it names each count once and they add up."""
    if answer.is_bare:
        return answer.counts[0], answer.counts[1]
    words, found = answer.words, dict(zip(_roles(answer, notation), answer.counts, strict=True))
    if (
        "" in found
        or len(found) < len(words)
        or (answer.pegs and not notation.pegs and "b" in words)
    ):
        return None
    if found in ({BULLS: 0}, {COWS: 0}):
        return None  # "Nothing is well placed" says nothing of the cows.
    if list(found) == [BULLS, TOTAL] and is_one_of(vocabulary.CORRECT, words[1]):
        return None  # In "1 in place, 2 correct", the two may include the one, or may not.
    counts = bulls_and_cows(found)
    if counts and MISSES in found and sum(counts) + found[MISSES] != places:
        # One mark may stand for a whole miss, and a dash may be mere punctuation.
        word = words[list(found).index(MISSES)]
        is_whole = (
            counts == (0, 0) and found[MISSES] == 1 and is_one_of(vocabulary.WHOLE_MISS, word)
        )
        return counts if is_whole or (word == "-" and (any(counts) or found[MISSES] == 2)) else None
    return counts


def bulls_and_cows(found: dict[str, int]) -> tuple[int, int] | None:
    """From counts by their roles, if they agree. Without a total, one that is left out is zero."""
    total = found.get(TOTAL, found.get(BULLS, 0) + found.get(COWS, 0))
    bulls = found.get(BULLS, total - found.get(COWS, 0))
    cows = found.get(COWS, total - bulls)
    is_told = total == 0 or BULLS in found or COWS in found
    return (bulls, cows) if is_told and min(bulls, cows) >= 0 and bulls + cows == total else None


def _labels(notation: Notation, answers: Where) -> dict[str, str]:
    """The first word that the file has for each count."""
    pairs = (zip(_roles(one, notation), one.words, strict=True) for one in reversed(answers))
    return {name: word for pair in pairs for name, word in pair if name in (TOTAL, BULLS, COWS)}


def _shown(word: str) -> str:
    return word.upper() if len(word) == 1 and word.isalpha() else repr(word)
