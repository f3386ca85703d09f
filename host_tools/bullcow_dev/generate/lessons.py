"""Checks the ladder's lessons and writes their file: `make lessons`."""

from __future__ import annotations

import re
import struct
from itertools import accumulate
from pathlib import Path

from bullcow.coach import lesson
from bullcow.coach.page import BROKEN, GLUE, PLAIN, SUPPOSING, fits
from bullcow.core.reasoner.marks import LACKS, at, opposite, parts
from bullcow.core.reasoner.pencil import summary
from bullcow.core.records.records import field
from bullcow_dev.generate.claims import Reading
from bullcow_dev.generate.ladder import Puzzle
from bullcow_dev.generate.lesson_texts import LESSONS
from bullcow_dev.generate.questions import Lesson, check
from bullcow_dev.generate.sealing import HEADER_BYTES, sealed
from bullcow_host.rulesets import parse_rules


def _marks(marks: list[int]) -> bytes:
    unique = sorted(set(marks))
    return struct.pack(f"<{len(unique)}H", *unique)


def _shown(marks: list[int], places: int) -> list[int]:
    """A digit that is picked out loses its slash, so one that is out is shown by its crosses."""
    shown = []
    for mark in marks:
        digit, kind, copies = parts(mark)
        out = kind == LACKS and copies == 1
        shown += [opposite(at(digit, place)) for place in range(places)] if out else [mark]
    return shown


def _page(said: Reading, shown: Reading, label: str = "") -> bytes:
    """A reply is `said` over the notes that its question has `shown`."""
    if not fits(said.text):
        raise ValueError(f"{said.text!r} does not fit a page")
    text = re.sub(r"\b([Rr]ow|place) (?=\d)", r"\1" + GLUE, said.text)
    text = re.sub(r"\d(, \d)+ and \d", lambda digits: digits[0].replace(" ", GLUE), text)
    tone = BROKEN if said.broken else SUPPOSING if shown.supposed else PLAIN
    notes = summary(shown.sheet(supposing=False))
    supposed = summary(shown.sheet(supposing=True)) if tone else b""
    fields = [label.encode("ascii"), text.encode("ascii"), bytes([tone, *said.rows])]
    fields += [_marks(said.named), _marks(_shown(said.found, said.rules.places)), notes, supposed]
    return b"".join(map(field, fields))


def _lesson(written: Lesson) -> bytes:
    rules = parse_rules(written.rule_id)
    records = [Puzzle(rules, bytes(rules.places), written.moves()).record()]
    for checked in check(written, rules):
        records.append(_page(checked.page, checked.page))
        for label, reply in checked.replies.items():
            records.append(_page(reply, checked.page, label) if reply else field(label.encode()))
    return b"".join(map(field, [*records, b""]))


def content() -> bytes:
    lessons = [_lesson(written) for written in LESSONS]
    starts = accumulate(map(len, lessons[:-1]), initial=HEADER_BYTES + 2 * len(lessons))
    return sealed(lesson.TAG, struct.pack(f"<{len(lessons)}H", *starts) + b"".join(lessons))


if __name__ == "__main__":
    print(Path(lesson.FILE).write_bytes(content()), "bytes")
