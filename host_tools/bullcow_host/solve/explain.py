"""The coach's reasoning, for `--explain`."""

from __future__ import annotations

import textwrap
from typing import TypedDict

from bullcow.coach.page import GLUE
from bullcow.coach.steps import pages_of
from bullcow.coach.words import Words
from bullcow.core.game.rules import MAX_TRIES, Rules
from bullcow.core.jobs import finish
from bullcow.core.reasoner.coach import Reasoner, walkthrough
from bullcow.core.reasoner.marks import AT, affirms, parts, strong
from bullcow.core.reasoner.proof import shared_by
from bullcow_host.errors import InputError
from bullcow_host.solve.reading import Clue
from bullcow_host.solve.symbols import Symbols

_WIDTH = 80


class Told(TypedDict):
    """A step as `--json` gives it. Rows and places count from 1."""

    level: int
    rows: list[int]
    facts: list[dict[str, object]]
    text: str


def steps(rules: Rules, clues: list[Clue], codes: list[bytes], symbols: Symbols) -> list[Told]:
    """The steps to the one code that fits, or else to all that the clues prove."""
    if len(clues) > MAX_TRIES:
        raise InputError(
            f"--explain takes at most {MAX_TRIES} clues, and the input has {len(clues)}.\n"
            "Give the clues of one game."
        )
    moves = [clue.move for clue in clues]
    proof = shared_by(rules.places, codes)
    words = Words(moves, lambda digit: symbols.rename(str(digit)))
    replay = Reasoner(rules, moves, proof)
    told = []
    for step in finish(walkthrough(rules, moves, proof)):
        known = len(replay.trail.marks)
        finish(replay.learn(step.facts))
        # Beside what the sentences say, list the strong facts that are too plain to need one.
        said = [mark for link in (step, *step.then) for mark in link.facts]
        marks = dict.fromkeys([*said, *filter(strong, replay.trail.marks[known:])])
        told.append(
            Told(
                level=step.level,
                rows=sorted(row + 1 for row in step.rows),
                facts=[_fact(mark, symbols) for mark in marks],
                text=" ".join(page.text for page in pages_of(words, step)).replace(GLUE, " "),
            )
        )
    return told


def _fact(mark: int, symbols: Symbols) -> dict[str, object]:
    digit, kind, number = parts(mark)
    name = symbols.rename(str(digit))
    about = {"place": number + 1} if kind <= AT else {"at_least": number}
    return {"digit": digit if name.isdecimal() else name, **about, "holds": affirms(mark)}


def as_text(clues: list[Clue], told: list[Told], symbols: Symbols) -> str:
    """The rows by their numbers, and then a paragraph for each step."""
    rows = [
        f"Row {number}: {symbols.spell(clue.guess)} {clue.bulls}B {clue.cows}C"
        for number, clue in enumerate(clues, 1)
    ]
    paragraphs = [
        textwrap.fill(f"Step {number}. {step['text']}", _WIDTH, subsequent_indent="  ")
        for number, step in enumerate(told, 1)
    ] or ["The rows prove nothing yet about any one digit."]
    return "\n\n".join(filter(None, ["\n".join(rows), *paragraphs])) + "\n"
