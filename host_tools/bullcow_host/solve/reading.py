"""Reads a whole file in one notation, and notes how well that went."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from bullcow.core.game.rules import BULL
from bullcow_host.solve.answers import NOTHING, WIN, Answer, Mark, answer_of, read_answer, tally
from bullcow_host.solve.clue_line import read_line
from bullcow_host.solve.clue_table import Header, RowError, may_be_header, read_header
from bullcow_host.solve.legend import definitions
from bullcow_host.solve.prose import FORM, Prose, has_numbers, may_be_a_count
from bullcow_host.solve.spelling import normalised, uncommented
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.vocabulary import BULLS, COWS, MISSES, Notation

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

_BOTH_COUNTS = "Give both counts after the guess, or start the line with # if it is no clue."
_ONE_NUMBER = re.compile(r"\W*(\d\d?)\W*")
_ASKS = re.compile(r"guess\b|\btr[iy]|[?>]")  # Sets a lone guess apart from a title.
_NAMED = re.compile(r"(?<!date|year):[\W_]*\d+\W*$")  # A number after a name, perhaps a player's.
_LOST_COUNT = re.compile("[-._0xo]")  # Among bare counts, these are likelier slips than marks.


class Clue(NamedTuple):
    line: int
    guess: bytes
    bulls: int
    cows: int

    @property
    def move(self) -> Move:
        return self.guess, self.bulls * BULL + self.cows


@dataclass
class Row:
    """A guess, and as much of its answer as has been read."""

    line: int
    guess: str
    answer: Answer | None = None
    is_unnamed: bool = False  # Whether it has bare counts, under a header in unknown words.
    is_open: bool = False  # Whether the next line may add a count.

    @property
    def lacks_a_count(self) -> bool:
        answer = self.answer
        return not answer or (self.is_open and len(answer.marks) == 1 and not answer.pegs)


class Reading:
    """In its methods, `line` is as written, and `text` is normalised and without its comment."""

    def __init__(self, lines: list[str], notation: Notation, places: int, symbols: Symbols) -> None:
        self.notation = notation
        self.rows: list[Row] = []
        self.clues: list[Clue] = []  # One for each row, if there is no fault.
        self.faults: dict[int, str] = {}  # Errors, by line.
        self.doubts: dict[int, str] = {}  # Warnings, by line.
        self.understood = 0  # The answers that made sense, and the headers that had rows.
        self.count: tuple[int, int] | None = None  # A line, and the clues that it announces.
        self._lines = {number: line for number, line in enumerate(lines, 1) if line.strip()}
        self._places, self._symbols, self._prose = places, symbols, Prose(places, symbols)
        self._header: Header | None = None
        self._headers: set[Header] = set()  # Those with rows: a title may pass for one.
        self._is_unnamed = False
        self._unread: dict[int, str] = {}
        self._seen: dict[str, Row] = {}  # Lines that were whole clues, to spare a long file.
        for (number, line), (_, below) in pairwise([*self._lines.items(), (0, "")]):
            if seen := self._seen.get(line):
                self.rows.append(Row(number, seen.guess, seen.answer, seen.is_unnamed))
                continue
            text = uncommented(normalised(line))
            try:
                if not (self._add_answer(line, text) or self._add_guess(number, line, text, below)):
                    self._add_other(number, line, text)
            except RowError as error:
                self.understood += 1  # Or it would favour a notation that lacks the header's words.
                self._refuse(number, str(error))
        self._finish()

    def _add_answer(self, line: str, text: str) -> bool:
        """Take a line that answers the guess above it, or that adds a count to its answer."""
        row = self.rows[-1] if self.rows else None
        if not row or (row.answer and not row.is_open and line[0] != " "):
            return False
        part = self._lone_answer(line, text)
        if (number := _ONE_NUMBER.fullmatch(text)) and not (part and part.labels):
            part = Answer((Mark(COWS if row.answer else BULLS, int(number[1])),))
        if part and (old := row.answer):
            is_alike = old.is_bare == part.is_bare and not (old.pegs or part.pegs)
            is_more = part != NOTHING if row.is_open else part.labels
            part = answer_of([*old.marks, *part.marks]) if is_alike and is_more else None
        if part:
            self._set_answer(row, part)
            row.is_open = True
        return bool(part)

    def _lone_answer(self, line: str, text: str) -> Answer | None:
        """The answer that a line is, unless it has a guess of its own."""
        answer = read_answer(" " + text, self.notation, self._places)
        if not answer or (answer.marks[0].word != WIN and re.search(r"\d{3}", text)):
            return None
        return answer if answer.pegs or not self._prose.letter_guess(line) else None

    def _add_guess(self, number: int, line: str, text: str, below: str) -> bool:
        """Take a row of a table, a whole clue, or a guess whose answer is yet to come."""
        if not self.rows and (new := read_header(text, self.notation)) and new.guess_columns:
            return False  # The header "guess,1,2,3,4,white,black" would pass for a clue.
        header, notation, places = self._header, self.notation, self._places
        in_digits = self._symbols.in_digits(text)
        if header and header.order and not header.repeats and has_numbers(in_digits):
            self._headers.add(header)
        cells = header and header.read(normalised(line), notation, places, self._symbols)
        guess, answer = cells or read_line(in_digits, number, notation, places) or ("", None)
        if not guess:
            return bool(cells)  # An empty row of a table.
        row = Row(number, guess)
        if answer:
            if header and answer.is_bare and not cells:
                header.check_stray(text)
            self._set_answer(row, answer)
            self._seen[line] = row
        elif not (_ASKS.search(text) or has_numbers(in_digits)):
            # Only its answer tells the guess in "Ann: 2019" from the year in "Saved: 2019".
            is_answered = _NAMED.search(text) and self._lone_answer(below, normalised(below))
            if not is_answered:
                return False
        last = self.rows[-1] if self.rows else None
        is_asked = last and not last.answer and last.guess == guess
        if last and is_asked and not self._lines[last.line].lstrip().startswith(guess):
            self.rows.pop()  # The answer echoes what was typed at a prompt.
        self.rows.append(row)
        return True

    def _add_other(self, number: int, line: str, text: str) -> None:
        """Take a header, a count or a legend. The rest is judged once the answers are known."""
        last = self.rows[-1] if self.rows else None
        header = read_header(text, self.notation) or read_header(normalised(line), self.notation)
        if header and (header.guess_columns or not self._is_like_a_clue(line)):
            self._header, self._is_unnamed = header, False
            self._seen.clear()
            if header.repeats:
                self._refuse(number, "Keep one column of bulls and one of cows.")
        elif not (last or self.count) and (count := _ONE_NUMBER.fullmatch(text)):
            self.count = number, int(count[1])
        elif last and last.lacks_a_count and may_be_a_count(line):
            self._refuse(number, FORM)
        elif last or not definitions(line):
            self._unread[number] = line
            if may_be_header(normalised(line), among_clues=bool(last)):
                self._is_unnamed = bool(last) or not (self._header and self._header.order)
                self._seen.clear()
        if last and text.strip():
            last.is_open = False

    def _is_like_a_clue(self, line: str) -> bool:
        """Whether a line such as "Gbyo: Pico Fermi" is a clue or a legend, and no header."""
        is_clue = self.rows and self._prose.verdict(line, "", self.notation, False) != "prose"
        return bool(is_clue or self._prose.letter_guess(line) or definitions(line))

    def _set_answer(self, row: Row, answer: Answer) -> None:
        """Two bare counts take the header's labels."""
        if answer.is_bare and len(answer.marks) > 1:
            row.is_unnamed = self._is_unnamed
            if self._header and self._header.order:
                pairs = zip(self._header.order, answer.marks, strict=False)
                answer = Answer(tuple(label._replace(number=mark.number) for label, mark in pairs))
        row.answer = answer

    def _finish(self) -> None:
        rows = self.rows
        if rows and not self.count and self._lines[rows[0].line].strip() == str(len(rows) - 1):
            self.count = rows.pop(0).line, len(rows)  # A count as long as a guess.
        for row in rows:
            if row.answer == Answer((Mark(BULLS, 0),)):  # A 0 that no second count followed.
                row.answer = NOTHING
        answers = {row.answer for row in rows if row.answer}
        marks = {mark for answer in answers for mark in answer.marks}
        words = {mark.word for mark in marks}
        has_pegs = any(answer.pegs and answer.labels for answer in answers)
        # A guess with no pegs is a miss, unless the file has its own way to write one.
        silent_misses = has_pegs and all(mark.word and mark.role != MISSES for mark in marks)
        slips = "" in words and all(_LOST_COUNT.fullmatch(word) for word in words - {""})
        for row in rows:
            answer = row.answer or (NOTHING if silent_misses else None)
            if not answer or (len(answer.marks) == 1 if answer.is_bare else slips):
                self._refuse(row.line, _BOTH_COUNTS, "there is no answer to")
            elif counts := tally(answer, self._places):
                self.clues.append(Clue(row.line, bytes(map(int, row.guess)), *counts))
                self.understood += bool(row.answer)
                if not row.answer or answer.has_doubtful_remark:
                    why = "and a remark" if row.answer else "as it has no pegs"
                    self._warn(row.line, f"is read as {counts[0]}B {counts[1]}C {why}")
            else:
                self._refuse(row.line, _BOTH_COUNTS, "cannot tell bulls and cows from")
        self.understood += len(self._headers)
        for number, line in self._unread.items():
            below = self._unread.get(number + 1, "").strip("-")  # Dashes underline a title.
            verdict = self._prose.verdict(line, below, self.notation, has_pegs)
            if verdict == "doubt" and rows:
                self._warn(number, "is passed over, but may be a clue")
            elif verdict != "prose":
                self._refuse(number, self._prose.remedy(line))

    def _refuse(self, number: int, remedy: str, cause: str = "cannot read") -> None:
        """Note a fault. Reading goes on, to tell whether this notation is the file's."""
        self.faults[number] = f"line {number}: {cause} {self._quoted(number)}.\n{remedy}"

    def _warn(self, number: int, doubt: str) -> None:
        self.doubts[number] = f"Warning: line {number}, {self._quoted(number)}, {doubt}."

    def _quoted(self, number: int) -> str:
        line = self._lines[number].strip()
        return repr(line if len(line) <= 40 else line[:37] + "...")
