"""What the coach shows at one time: a few words, and the picture that they speak of."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    # A row's number or 0, a code, and an answer for each further column.
    Line: TypeAlias = tuple[int, bytes, Sequence[int]]
    # A heading, how many codes give each answer, and the answer to light or -1.
    Chart: TypeAlias = tuple[str, Sequence[int], int]

FEW = 8  # So many codes are better listed than reasoned about, and fit one table.
PLAIN, SUPPOSING, BROKEN = range(3)  # Tones.
GLUE = "~"  # In a text, a space at which a line should not end.


class Page:
    """`rows` are lit, and count from 0. The marks that the words rest on are `about`, and those
    that they arrive at are `found`. Both are picked out in the grid and in the lit rows."""

    title = ""  # In place of the scene's.
    tone = PLAIN
    # Beside the rows stands the grid, if there are notes. Both of these are summaries.
    notes = supposed = b""
    # Or else some of the codes that fit, out of so many.
    codes: Sequence[bytes] = ()
    fitting = 0
    # In place of the rows: a table with its headings, or a chart for each of a few guesses.
    heads: Sequence[str] = ()
    table: Sequence[Line] = ()
    charts: Sequence[Chart] = ()

    def __init__(
        self,
        text: str,
        rows: Sequence[int] = (),
        about: Sequence[int] = (),
        found: Sequence[int] = (),
    ) -> None:
        self.text = text
        self.rows = rows
        self.about = about
        self.found = found


class Hint:
    """Its pages, and what the last one offers: marks to note, a wrong one to rub out, or a code."""

    wrong: Sequence[int] = ()
    gives_away = False  # The last page shows a puzzle's code, which the notes do not.
    visit = b"", 0, 0  # For the next hint: the proof, the codes that fit, and the pages so far.

    def __init__(self, pages: list[Page], marks: Sequence[int] = (), code: bytes = b"") -> None:
        self.pages = pages
        self.marks = marks
        self.code = code


def fits(text: str) -> bool:
    """Whether the smallest screen's three lines hold it. The first is a character shorter."""
    text = text.replace(GLUE, " ")
    for columns in (25, 26):
        text = text[text.rfind(" ", 0, columns + 1) + 1 :] if len(text) > columns else ""
    return len(text) <= 26
