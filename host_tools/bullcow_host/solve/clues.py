"""Reads the clues of a file in the forms that docs/clues.md shows, and refuses any other."""

from __future__ import annotations

import re
from dataclasses import dataclass

from bullcow.core.game.rules import Rules
from bullcow_host.errors import InputError
from bullcow_host.solve.answers import NOTHING, ZERO, Answer, joined, read_answer
from bullcow_host.solve.codes import Codes
from bullcow_host.solve.header import Header, may_be_header, read_header
from bullcow_host.solve.legend import Legend
from bullcow_host.solve.notation import Counts, choose
from bullcow_host.solve.prose import verdict
from bullcow_host.solve.reading import Clue, Reading, quoted, refusal
from bullcow_host.solve.spelling import DATE, normalised, uncommented
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.tokens import labels, tokenize
from bullcow_host.solve.vocabulary import HEDGE, PADDING, TURN, is_one_of

OTHERS_LIMIT = 20_000  # A line that is no clue costs several times as much as one that is.
_ROW_NUMBER = re.compile(r"^\s*\d+[.)]\s+(?=\d{3})")
# What may stand before a guess: a prompt, a bullet, a row number and a bracket.
_OPENING = re.compile(
    rf"""(?P<prompt> .*[:?>] )? [\s|*\u2022-]{{0,9}}
         (?: (?:my\ |your\ )? {TURN} \ ? )? (?: [\#("]? \ ? \d+ [.)"]? (?=[\s,;|]) )?
         [\s,;|="'(\[-]*""",
    re.VERBOSE,
)
_GROUPED = re.compile(r"^([1-9]\d{0,2})[,.' ](\d{3})$")  # A cell that is formatted as a number.
_THOUSANDS = re.compile(r"(?<![a-z#] )\b\d+[, ]\d{3}$")  # The 1 of 1,234 numbers no row.
_BOTH = "Give both counts after the guess, or start the line with # if it is no clue."


@dataclass(slots=True)
class _Row:
    line: int
    guess: bytes
    answer: Answer | None = None
    end: int = 0  # The line where the answer ends.

    def takes_a_count(self, text: str) -> bool:
        """Whether a line may add a count: it is indented, or the first was below the guess."""
        has_one = self.answer and len(self.answer.counts) == 1 and not self.answer.pegs
        return bool(has_one and (self.end > self.line or text[:1].isspace()))


def read_clues(lines: list[str], rules: Rules, symbols: Symbols) -> Reading:
    reader = _Reader(lines, symbols)
    for number, line in enumerate(lines, 1):
        if line.strip():
            reader.take(number, line)
    return reader.finish(rules)


class _Reader:
    """In its methods, `line` is as written, and `text` is normalised and without its comment."""

    def __init__(self, lines: list[str], symbols: Symbols) -> None:
        self._lines, self._symbols, self._legend = lines, symbols, Legend()
        self._rows: list[_Row] = []
        self._warnings: list[str] = []
        self._header: Header | None = None
        self._unknown = 0  # The last line that may be a header, in unknown words.
        self._bare = 0  # The last line with two bare counts.
        self._other = 0  # The last line that is no part of a clue.
        self._others = 0  # How many such lines there are.
        self._count: tuple[int, int] | None = None  # A line, and the clues that it announces.

    def take(self, number: int, line: str) -> None:
        whole = normalised(line)
        text = uncommented(whole).rstrip(" ")
        steps = self._add_cells, self._add_answer, self._add_guess
        if not any(step(number, text) for step in steps):
            self._add_other(number, line, whole, text)

    def _add_cells(self, number: int, text: str) -> bool:
        """Take a row of a table."""
        header = self._header
        if not (header and (cells := header.cells(text))):
            return False
        codes = [_GROUPED.sub(r"\1\2", cells[at].strip("=\"'")) for at in header.guesses]
        guesses = list(filter(self._symbols.guess.fullmatch, codes))
        texts = [cells[at] for at in header.answers]
        if texts[1:]:
            texts = [text.removesuffix(",00").removesuffix(",0") for text in texts]
        parts = [read_answer(":" + text, self._legend.marks) for text in texts]
        given = [part for part in parts if isinstance(part, Answer)]
        is_full = len(given) == len(parts)
        if not (guesses or is_full) or (header.delimiter == " " and not (guesses and is_full)):
            return False
        if len(guesses) != 1:
            if not (guesses or given[0].is_bare):
                return False
            if len(codes) == 1:
                raise self._unread(number, codes[0], "Give each row its guess.")
            raise refusal(f"{self._at(number)} needs one guess", "Name just its column 'guess'.")
        answer = joined(*given) if given[1:] else given[0] if given else None
        fault = "".join(part for part in parts if isinstance(part, str))
        is_cut = answer == ZERO and cells[header.answers[0] + 1].isdigit()
        if fault or is_cut or (given and not (answer and (is_full or answer.pegs))):
            raise self._unread(number, fault, "Give each count one whole number.")
        self._add_row(number, guesses[0], answer)
        return True

    def _add_answer(self, number: int, text: str) -> bool:
        """Take a line that answers the guess above it, or that adds the second count."""
        row = self._rows[-1] if self._rows else None
        if not row or self._other > row.line or (row.answer and not row.takes_a_count(text)):
            return False
        part = read_answer(":" + text, self._legend.marks)
        answer = None if isinstance(part, str) else joined(row.answer, part) if row.answer else part
        if answer:
            self._set_answer(row, number, answer)
        return bool(answer)

    def _add_guess(self, number: int, text: str) -> bool:
        """Take a whole clue, or a guess whose answer is yet to come."""
        text = _ROW_NUMBER.sub("", text)
        undated = DATE.sub(lambda date: ":" * len(date[0]), text)
        if not (guess := self._symbols.guess.search(undated)):
            return False
        before, rest = undated[: guess.start()], text[guess.end() :]
        if before and (_THOUSANDS.search(before + guess[0]) or not self._is_opening(before)):
            raise self._unread(
                number, text[: guess.end() if before[-2:-1].isdigit() else len(before)]
            )
        answer = read_answer(rest, self._legend.marks)
        if isinstance(answer, str) and answer:
            raise self._unread(number, answer)
        if answer == ZERO and guess["figures"] and rest.startswith(guess["figures"] + "0"):
            raise refusal(f"{self._at(number)} lacks a digit or a count", _BOTH)
        if (header := self._header) and isinstance(answer, Answer) and answer.is_bare:
            is_last = header.answers[0] + len(header.answers) == len(header.names)
            if not is_last or (header.delimiter != " " and header.delimiter in text):
                raise refusal(f"{self._at(number)} does not fit the header", "Give it each column.")
        self._add_row(number, guess[0], None if isinstance(answer, str) else answer)
        return True

    def _is_opening(self, before: str) -> bool:
        if not (opening := _OPENING.fullmatch(before)):
            return False
        prompt, marks = opening["prompt"] or "", self._legend.marks
        has_counts = re.search("[ns]l|ln", tokenize(prompt, marks)[0])
        return not (has_counts or HEDGE.search(prompt) or any(w[1:] for w in labels(prompt, marks)))

    def _add_row(self, number: int, guess: str, answer: Answer | None) -> None:
        rows, row = self._rows, _Row(number, self._symbols.code(guess))
        if rows and not rows[-1].answer and rows[-1].guess == row.guess:
            rows.pop()  # The answer echoes what was typed at a prompt.
        rows.append(row)
        if answer:
            self._set_answer(row, number, answer)

    def _set_answer(self, row: _Row, number: int, answer: Answer) -> None:
        """Two bare counts take the header's labels."""
        if answer.words == ("", ""):
            self._bare = number
            self._refuse_unknown_header()
            if self._header and self._header.words:
                answer = Answer(self._header.words, answer.counts)
        row.answer, row.end = answer, number

    def _add_other(self, number: int, line: str, whole: str, text: str) -> None:
        """Take a count, a header or a legend, or pass over the line."""
        last, legend = self._rows[-1] if self._rows else None, self._legend
        self._others += 1
        if self._others > OTHERS_LIMIT:
            raise InputError(f"over {OTHERS_LIMIT:,} lines are no clues. Give only one game.")
        if not (last or self._count) and (count := re.fullmatch(r'[\s"]*(\d+)[\s",;]*', text)):
            self._count = number, int(count[1])
        elif not re.search(r'[^\s,;:|"=_*~+-]', whole) and (whole[3:] or "+" not in whole):
            return  # A rule, or an empty row.
        elif text and last and not last.answer:
            fault = str(read_answer(":" + text, legend.marks))
            raise self._unread(number, fault, f"It should answer the guess on line {last.line}.")
        else:
            is_legend = legend.take(number, whole)
            forms = () if is_legend else dict.fromkeys((text, whole))
            if header := next(filter(None, (read_header(form, legend) for form in forms)), None):
                self._set_header(number, header)
            elif (text or not last) and may_be_header(whole, is_legend or not text):
                self._unknown = number
            if text and not header and (last or not is_legend):
                self._pass_over(number, line, text, last)
        self._other = number if text else self._other

    def _set_header(self, number: int, header: Header) -> None:
        if self._bare and header.words and not self._header:
            fault = f"{self._at(number)} is a header, but line {self._bare} has counts above it"
            raise refusal(fault, "Move it to the top.")
        self._header, self._unknown = header, 0

    def _pass_over(self, number: int, line: str, text: str, last: _Row | None) -> None:
        lacks = bool(last and last.takes_a_count(text) and self._other < last.line)
        marks = self._legend.marks
        found = verdict(line, text, self._symbols, marks, is_title=not last, may_be_count=lacks)
        if found == "clue":
            raise refusal(f"{self._at(number)} looks like part of a clue, but is not in one")
        if found == "doubt":
            self._warnings.append(f"{self._at(number)} is passed over, but may be a clue")

    def finish(self, rules: Rules) -> Reading:
        rows = self._rows
        if rows and not rows[0].answer and self._lines[rows[0].line - 1] == str(len(rows) - 1):
            self._count = rows.pop(0).line, len(rows)  # A count as long as a guess.
        if self._bare and not self._header:
            self._refuse_unknown_header()  # It may have been sorted to the end.
        if self._count and self._count[1] != len(rows):
            raise InputError(
                f"line {self._count[0]} announces {self._count[1]} clues, but the input has "
                f"{len(rows)}.\nCorrect the count, or start the line with #."
            )
        if not (rows or self._count) and any(line.strip() for line in self._lines):
            raise refusal("the input holds no clue")
        answers = self._answers()
        first = dict(zip(reversed(answers), reversed(rows), strict=True))
        where = {one: self._at(first[one].end or first[one].line) for one in dict.fromkeys(answers)}

        def clues(counts: Counts) -> list[Clue]:
            pairs = zip(rows, answers, strict=True)
            return [Clue(row.line, row.guess, *counts[answer]) for row, answer in pairs]

        def fits(counts: Counts) -> bool:
            return bool(Codes(rules).narrowed(clue.move for clue in clues(counts))[0])

        counts, notation, warnings = choose(where, self._legend, rules.places, fits)
        return Reading(clues(counts), notation, self._warnings + warnings)

    def _answers(self) -> list[Answer]:
        """Each row's answer. How a miss may be written depends on the rest of the file."""
        given = {row.answer for row in self._rows if row.answer}
        words = {word for answer in given for word in answer.words}
        padding = {w for w in words if is_one_of(PADDING, w)} - ({"-"} if "+" in words else set())
        omits_misses = any(one.pegs for one in given) and not (padding or given & {NOTHING, ZERO})
        # Among bare counts, a lone 0 or dash is likelier a lost count than a miss.
        slips = {one for one in given if one.is_bare and len(one.counts) != 2} - {ZERO}
        if self._bare:
            slips |= {ZERO, *(one for one in given if one.words and padding >= set(one.words))}
        for row in self._rows:
            if row.answer in slips or not (row.answer or (omits_misses and row != self._rows[-1])):
                lack = "does not have two counts" if row.answer else "has no answer"
                raise refusal(f"{self._at(row.line)} {lack}", _BOTH)
            if not row.answer:
                self._warnings.append(f"{self._at(row.line)} is read as 0B 0C, as it has no pegs")
        return [NOTHING if row.answer == ZERO else row.answer or NOTHING for row in self._rows]

    def _refuse_unknown_header(self) -> None:
        if self._unknown:
            raise refusal(
                f"{self._at(self._unknown)} may be a header, in words that name no two counts",
                "Name the columns, as in guess,bulls,cows. If it is a title, delete it.",
            )

    def _at(self, number: int) -> str:
        return f"line {number}: {quoted(self._lines[number - 1])}"

    def _unread(self, number: int, token: str, *remedy: str) -> InputError:
        line = self._lines[number - 1]
        written = re.search(re.escape(token.strip()), line, re.IGNORECASE)
        part = f"{quoted(written[0] if written else token)} in " * bool(token)
        return refusal(f"line {number}: cannot read {part}{quoted(line)}", *remedy)
