"""A lesson's script, and the checked pages that it becomes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bullcow.core.game.rules import BULL, Rules
from bullcow.core.reasoner.marks import on
from bullcow_dev.generate.claims import Reading, UntrueError

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

RIGHT = ""  # In place of a reply.
FIRST_QUESTION = 3  # The last page on which it may come.
# How an answer's label reads in a claim, where that differs.
_IN_A_CLAIM = {"Yes": "", "No": "not", "None": "no"}


@dataclass(frozen=True)
class Ask:
    """`claim` is what an answer says, with {} for its label. `replies` has each label's."""

    text: str
    claim: str
    replies: dict[str, str]


@dataclass(frozen=True)
class Lesson:
    rule_id: str
    rows: str  # Each is a guess, =, its bulls, / and its cows.
    script: tuple[str | Ask, ...]

    def moves(self) -> list[Move]:
        return [
            (bytes(map(int, guess)), BULL * int(bulls) + int(cows))
            for guess, bulls, cows in re.findall(r"(\d+)=(\d)/(\d)", self.rows)
        ]


@dataclass(frozen=True)
class Checked:
    page: Reading
    replies: dict[str, Reading | None]  # None for the right answer.


def _numerals(text: str) -> list[str]:
    return re.findall(r"\d", text)


def _proves(question: Reading, ask: Ask, label: str) -> Reading | None:
    words = _IN_A_CLAIM.get(label, label.replace(",", " and ").replace("2nd", "a second"))
    try:
        return question.then(" ".join(ask.claim.format(words).split()), question.rows)
    except UntrueError:
        return None


def _reply(question: Reading, text: str) -> Reading:
    """It is said over its question's notes, and so can state no fact that they lack."""
    reply, sheet = question.then(text, question.rows), question.sheet(supposing=True)
    if not all(on(sheet, mark) for mark in reply.found):
        raise UntrueError(f"{text!r}: the notes do not show that")
    return reply


def _answers(question: Reading, ask: Ask, after: Reading) -> dict[str, Reading | None]:
    """Just the right answer can be proved, and the notes show it only `after` the question."""
    if list(ask.replies.values()).count(RIGHT) != 1:
        raise UntrueError(f"{ask.text!r} needs one right answer")
    asked = re.split(r"[.:] ", ask.text)[-1]
    if _numerals(asked) != _numerals(ask.claim):
        raise UntrueError(f"{asked!r} does not ask whether {ask.claim!r}")
    for label, reply in ask.replies.items():
        if reply and _numerals(label) and not {*_numerals(label)} & {*_numerals(reply)}:
            raise UntrueError(f"{reply!r} is no reply to {label}")
        proved = _proves(question, ask, label)
        if bool(proved) != (reply == RIGHT):
            raise UntrueError(f"{ask.text!r}: {label} is {'right' if proved else 'not proved'}")
        sheet = question.sheet(supposing=True)
        facts = proved.found if proved else []
        if facts and all(on(sheet, mark) for mark in facts):
            raise UntrueError(f"{ask.text!r}: the notes show the answer already")
        if not {*facts} <= {*after.found}:
            raise UntrueError(f"{after.text!r} does not note the answer, {label}")
    return {label: _reply(question, text) if text else None for label, text in ask.replies.items()}


def check(lesson: Lesson, rules: Rules) -> list[Checked]:
    """Raises UntrueError. The page after a question keeps its rows lit."""
    if not any(isinstance(line, Ask) for line in lesson.script[:FIRST_QUESTION]):
        raise UntrueError(f"the lesson on {lesson.rows} asks nothing soon enough")
    pages, asked = [Reading(rules, lesson.moves())], False
    for line in lesson.script:
        text = line.text if isinstance(line, Ask) else line
        pages.append(pages[-1].then(text, pages[-1].rows if asked else ()))
        asked = isinstance(line, Ask)
    return [
        Checked(page, _answers(page, line, after) if isinstance(line, Ask) else {})
        for line, page, after in zip(lesson.script, pages[1:], pages[2:] + pages[-1:], strict=True)
    ]
