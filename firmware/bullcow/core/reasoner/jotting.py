"""Adds marks to a summary, for a picture, without the reasoner's bookkeeping."""

from __future__ import annotations

from bullcow.core.reasoner.marks import AT, HAS, LACKS, NOT_AT, parts
from bullcow.core.reasoner.noted import ANYWHERE, SUMMARY_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from bullcow.core.game.rules import Rules

BLANK_SUMMARY = bytes(SUMMARY_BYTES)


def jotted(rules: Rules, notes: bytes, marks: Sequence[int]) -> bytes:
    """A summary with more marks, and with what follows from them too plainly to be told."""
    lines, every = bytearray(notes), (1 << rules.places) - 1
    for mark in marks:
        digit, kind, number = parts(mark)
        no, yes = 2 * digit, 2 * digit + 1
        if kind == NOT_AT:
            lines[no] |= 1 << number
        elif kind == AT:
            lines[yes] |= 1 << number | 1 << ANYWHERE
            for other in range(0, SUMMARY_BYTES, 2):
                lines[other] |= (other != no) << number
            if not rules.repeats:
                lines[no] |= every ^ 1 << number
        elif kind == HAS:
            lines[yes] |= (1 if number == 1 else 3) << ANYWHERE
        elif kind == LACKS and number <= 2:
            lines[no] |= every | 3 << ANYWHERE if number == 1 else 2 << ANYWHERE
    return bytes(lines) if lines != notes else notes
