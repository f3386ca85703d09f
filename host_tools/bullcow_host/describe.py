"""Puts a screen's parts into words: a script's text, and sentences for a screen reader.

A part calls `Screen.say(kind, ...)`, which arrives here as `on_kind(...)`. The page runs this
file on MicroPython, so it keeps to what that has.
"""

from __future__ import annotations

import re

from bullcow.core.game.rules import BULL
from bullcow.core.reasoner.noted import ANYWHERE
from bullcow.ui.paint import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_SELECTED = " (selected)"
_MORE = ("More above", "More below", "More to the left", "More to the right")
_CHIPS = {theme.BULL_CHIP: "bull", theme.COW_CHIP: "cow"}
_CELLS = {theme.CELL: ".", theme.FAINT_CROSS: "x", theme.CROSS: "x", theme.SUPPOSED_CROSS: "-"}
_CELLS.update({theme.FAINT_DISC: "O", theme.DISC: "O", theme.RING: "o"})
_MOST_STARS = 3
_ON_WHEEL = {
    theme.WHEEL_OUT: ". %d is not here",
    theme.WHEEL_IN: ". %d is in the code",
    theme.WHEEL_HERE: ". %d is here",
}
# A screen reader passes over these signs, or gives their names from arithmetic.
_KEYS = {
    "^": "Up",
    "v": "Down",
    "<": "Left",
    ">": "Right",
    "^v": "Up or Down",
    "<>": "Left or Right",
    "PAD": "Arrows",
    "SEL": "Select",
    "START": "Start",
    "ENTER": "Enter",
    "ESC": "Escape",
    "TAB": "Tab",
}
_SIGNS = (
    (re.compile(r"([a-z]) > "), r"\1, then "),
    (re.compile(r"(\d)/(\d)"), r"\1 of \2"),
    (re.compile(r"(\d) ?[->] ?(\d)"), r"\1 to \2"),
)


def _digits(code: bytes, gap: str = "") -> str:
    return gap.join(["_" if digit > 9 else str(digit) for digit in code])


def _count(number: int, thing: str) -> str:
    return "%d %s%s" % (number, thing, "" if number == 1 else "s")


def _short(answer: int) -> str:
    return "%dB %dC" % divmod(answer, BULL)


def _long(answer: int) -> str:
    return _count(answer // BULL, "bull") + ", " + _count(answer % BULL, "cow")


def _stars(stars: int) -> str:
    return "*" * stars + "-" * (_MOST_STARS - stars)


def _join(*texts: object, gap: str = " ") -> str:
    return gap.join([str(text).strip() for text in texts if text != ""])


class Description:
    """What one picture means."""

    def __init__(self, meanings: Sequence[tuple[Any, ...]]) -> None:
        self.lines: list[str] = []
        self.sentences: list[str] = []
        self.title = self.status = self.notice = ""
        self.selected = ""  # The label under a list's cursor.
        self.labels: list[str] = []  # Those of the list's items that show.
        self.confirming = False  # The game asks whether the last step was meant.
        self.code, self.place = "", 0  # On the wheels, and under their cursor.
        self.covered = False  # There are wheels, but their digits are hidden.
        self.grid = False  # The notes' grid shows.
        self.speech = ""  # The coach's page.
        self.guesses: list[bytes] = []  # Those of the rows that show,
        self.lit: list[int] = []  # and the numbers of the rows that are lit.
        self.spots: list[tuple[int, int]] = []  # Each digit and line that is picked out.
        self._heads: Sequence[str] = ()
        self._rows: list[str] = []  # The sentences that are rows.
        # Each label, box in logical pixels, and effect.
        self.targets: list[tuple[str, tuple[int, int, int, int], tuple[int, ...]]] = []
        self._owner, self._in_legend = "", False
        self._arrows = [""] * len(_MORE)
        self._rounds: Sequence[int] = ()
        for meaning in meanings:
            getattr(self, "on_" + meaning[0])(*meaning[1:])

    def news(self, before: Description) -> list[str]:
        """The changed sentences; or of a new screen, all but the guesses that were on the last."""
        old = before.sentences + [
            line.replace(_SELECTED, "") for line in before.sentences if _SELECTED in line
        ]
        fresh, whole = [], []
        for line in self.sentences:
            if line in old:
                old.remove(line)  # A second copy is news.
                if line not in self._rows:
                    whole.append(line)
            else:
                fresh.append(line)
                whole.append(line)
        return whole if self.title != before.title and 2 * len(fresh) > len(whole) else fresh

    def _print(self, *lines: str) -> None:
        self.lines += [line.strip() for line in lines if line.strip()]

    def _speak(self, *sentences: str) -> None:
        for sentence in sentences:
            for sign, words in _SIGNS:
                if sign.search(sentence):  # Much quicker than a `sub` that changes nothing.
                    sentence = sign.sub(words, sentence)
            if sentence.strip():
                self.sentences.append(sentence.strip())

    # The frame.

    def on_target(self, label: str, x: int, y: int, width: int, height: int, effect: Any) -> None:
        self.targets.append((label, (x, y, width, height), effect))

    def on_title(self, title: str, status: str, confirming: bool) -> None:
        self.title, self.status, self.confirming = title, status.strip(), confirming
        self._print(_join(title, self.status))
        self._speak(title, status)

    def on_notice(self, text: str) -> None:
        self.notice = text
        if self.title:  # It covers the header.
            self.lines, self.sentences = [], []
        self.on_words(text)

    def on_legend(self) -> None:
        self._in_legend = True
        self.lines.append("")
        self.sentences.append("")

    def on_key(self, name: str, words: str) -> None:
        line, sentence = _join(name, words), _join(_KEYS.get(name, name), words, gap=": ")
        if self._in_legend:
            line = _join(self.lines.pop(), line)
            sentence = _join(self.sentences.pop(), sentence, gap=", ")
        self._print(line)
        self._speak(sentence)

    def on_more(self, direction: int) -> None:
        self._arrows[direction] = "^v<>"[direction]
        self._speak(_MORE[direction])

    # Words.

    def on_words(self, *lines: str) -> None:
        """A sentence that wraps is made whole, so that it is never half heard."""
        self._print(*lines)
        self._speak(_join(*lines))

    def on_aside(self, words: str) -> None:
        """Words at the end of the last line."""
        self._print(_join(self.lines.pop(), words))
        self._speak(words)

    def on_speech(self, lines: Sequence[str]) -> None:
        self.speech = _join(*lines)
        self.on_words(*lines)

    def on_names(self, names: Sequence[str]) -> None:
        self._speak(" and ".join(names))

    def on_stars(self, stars: int) -> None:
        self._print(_stars(stars))
        self._speak(_count(stars, "star"))

    # Lists.

    def on_item(self, label: str, chosen: bool, value: str = "", steps: bool = False) -> None:
        self.labels.append(label)
        if chosen:
            self.selected = label
        self._print(_join(label, "< %s >" % value if steps else value))
        self._speak(_join(label + _SELECTED * chosen, value, gap=" is " if steps else ", "))

    def on_rungs(self, first: int, stars: bytes, chosen: int) -> None:
        self._print(_join(*range(first, first + len(stars))), _join(*map(_stars, stars)))
        for column, won in enumerate(stars):
            if column == chosen:
                self.selected = str(first + column)
            name = "Puzzle %d%s" % (first + column, _SELECTED * (column == chosen))
            self._speak(name + ": " + _count(won, "star"))

    # Codes and answers. A code is spelt out, or it would be read as thousands.

    def on_code(self, code: bytes, label: str = "") -> None:
        self._print(_join(label, _digits(code)))
        self._speak(_join(label, _digits(code, " ")))

    def on_owner(self, avatar: str) -> None:
        self._owner = avatar

    def on_row(self, number: int, guess: bytes, chips: bytes, lit: bool) -> None:
        """`number` is 0 where none shows."""
        bulls, cows = list(chips).count(theme.BULL_CHIP), list(chips).count(theme.COW_CHIP)
        self._print(_join(number or self._owner, _digits(guess), "%dB %dC" % (bulls, cows)))
        text = _count(bulls, "bull") + ", " + _count(cows, "cow") + _SELECTED * lit
        if guess:
            text = "Guess %s: %s" % (_digits(guess, " "), text)
        self._speak(_join("Row %d" % number if number else self._owner, text, gap=". "))
        self._rows.append(self.sentences[-1])
        self.guesses.append(guess)
        self.lit += [number] * lit

    def on_chips(self, chips: bytes, words: str) -> None:
        """Chips by themselves, before any words about them."""
        names = [_CHIPS[chip] for chip in chips]
        self._print(_join(" ".join(names), words))
        self._speak(_join(", ".join(names), words, gap=": "))

    def on_counts(
        self, counts: bytes, words: Sequence[str], place: int = -1, queried: bool = False
    ) -> None:
        """Bulls and cows as numbers. With a `place`, they are wheels."""
        both = [_join(count, word) for count, word in zip(_digits(counts), words)]
        self._print(" ".join(both))
        if place >= 0:
            self.code, self.place, self.confirming = _digits(counts), place, queried
            both[place] += _SELECTED
        self._speak(", ".join(both))

    def on_wheels(self, code: bytes, place: int, mark: int, queried: bool) -> None:
        """`mark` is the notes' on the wheel under the cursor, or -1."""
        self.code, self.place, self.confirming = _digits(code), place, queried
        self._print(self.code)
        noted = _ON_WHEEL[mark] % code[place] if mark >= 0 else ""
        self._speak(
            "Code %s, place %d%s" % (_digits(code, " ").replace("_", "blank"), place + 1, noted)
        )

    def on_covers(self, places: int) -> None:
        self.covered = True
        self._print(" ".join("?" * places))
        self._speak("hidden")

    def on_letters(self, letters: str, place: int) -> None:
        self._print(_join(*[letter.strip() for letter in letters]))
        names = [letter.strip() or "blank" for letter in letters]
        self._speak("Name %s, place %d" % (" ".join(names), place + 1))

    # Junior.

    def on_animals(self, label: str, names: Sequence[str], signs: bytes) -> None:
        """The first of them have `signs`, which are their own chips."""
        marks = [_CHIPS.get(sign, "miss") for sign in signs] + [""] * len(names)
        if names:
            self.on_words("%s: %s" % (label, ", ".join(map(_join, names, marks))))

    def on_pen(self, names: Sequence[str], chosen: str) -> None:
        self.labels, self.selected = list(names), chosen
        self._print(" ".join(names))
        self._speak(", ".join([name + _SELECTED * (name == chosen) for name in names]))

    # Notes.

    def on_digits(self, digits: bytes, tints: bytes, across: int) -> None:
        """Run together, they would pass for a code."""
        for first in range(0, len(digits), across):
            self._print(_digits(digits[first : first + across], " "))
        self._list("In the code: %s", digits, [tint == theme.IN for tint in tints])
        self._list("Not in the code: %s", digits, [tint == theme.OUT for tint in tints])
        for words, tint in (("in", theme.IN), ("out", theme.OUT)):
            picks = [its == theme.SUPPOSED + tint for its in tints]
            self._list("Supposed " + words + ": %s", digits, picks)

    def on_cells(self, label: str, place: int, digits: bytes, tints: bytes, tiles: bytes) -> None:
        """A line of the grid, for a `place` from 1, or for 0 that of second copies."""
        self.grid = True
        cells = "".join([_CELLS[tile] for tile in tiles])
        self._print(_join(label, cells))
        yes = [cell == "O" for cell in cells]
        no = [cell == "x" and tint != theme.OUT for cell, tint in zip(cells, tints)]
        if not place:
            self._list("More than once: %s", digits, yes)
            self._list("At most once: %s", digits, no)
        elif any(yes):
            self._list("Place %d is %%s" % place, digits, yes)
        else:
            self._list("Place %d is not %%s" % place, digits, no)

        if "o" in cells:
            self._list(
                "Place %d is supposed %%s" % place if place else "Supposed twice: %s",
                digits,
                [cell == "o" for cell in cells],
            )

    def on_spots(self, digits: bytes, line: int, inks: bytes) -> None:
        """What is picked out on a line of the grid, or for -1 in a row. The coach's words name it,
        so only a clash is spoken."""
        picked = [(digit, line) for digit, ink in zip(digits, inks) if ink and line >= 0]
        self.spots += picked
        where = " in place %d" % (line + 1) if line < ANYWHERE else ""
        if line >= 0:
            self._list("Clash at %s" + where, digits, [ink == theme.PINK for ink in inks])

    def _list(self, sentence: str, digits: bytes, picks: list[bool]) -> None:
        picked = bytes([digit for digit, pick in zip(digits, picks) if pick])
        if picked:
            self._speak(sentence % _digits(picked, ", "))

    # The coach's pictures of codes.

    def on_codes(self, codes: Sequence[bytes], fitting: int) -> None:
        more = "and %d more" % (fitting - len(codes)) if fitting > len(codes) else ""
        self._print(_join(_join(*map(_digits, codes)), more))
        self._speak(_join(_join(*[_digits(code, " ") for code in codes], gap=", "), more))

    def on_heads(self, heads: Sequence[str]) -> None:
        self._heads = heads
        self._print(_join(*heads, gap=", "))

    def on_answers(self, row: int, code: bytes, answers: Sequence[int], lit: bool) -> None:
        """A line of the table that the last `heads` began. `row` is 0 for a code that is none."""
        self._print(_join(row or "", _digits(code), _join(*map(_short, answers), gap=", ")))
        told = ["%s: %s" % (head, _long(answer)) for head, answer in zip(self._heads[1:], answers)]
        self._speak(_join("Row %d" % row if row else "", _digits(code, " "), *told, gap=". "))
        self.lit += [row] * lit

    def on_chart(self, head: str, bars: Sequence[tuple[int, int]], lit: int) -> None:
        self._print(head, *[_join(_short(answer), size) for answer, size in bars])
        for answer, size in bars:
            self._speak(
                "%s. %s: %s left%s" % (head, _long(answer), size, _SELECTED * (answer == lit))
            )

    # Tables.

    def on_table(self, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        """Each row is a label, and a cell for each head."""
        self._print(" ".join(heads))
        for row in rows:
            self._print(_join(*row))
            cells = [_join(cell, head) for head, cell in zip(heads, row[1:])]
            self._speak("%s: %s" % (row[0], ", ".join(cells)))

    def on_figures(self, figures: Sequence[Sequence[object]], across: int) -> None:
        texts = [_join(*figure) for figure in figures]
        self._print(*[" ".join(texts[at : at + across]) for at in range(0, len(texts), across)])
        self._speak(*texts)

    def on_wins(self, bins: Sequence[int], notes: Sequence[str]) -> None:
        """The last bin holds the wins in that many guesses or more."""
        self._print(_join(*range(1, len(bins) + 1)) + "+", " ".join(notes))
        shares = [
            "%d in %d%s" % (wins, guesses, " or more" * (guesses == len(bins)))
            for guesses, wins in enumerate(bins, 1)
            if wins
        ]
        self._speak("Wins by number of guesses: " + (", ".join(shares) or "none"), *notes)

    def on_trend(self, skills: bytes, notes: Sequence[str]) -> None:
        self._print(_join(*skills), " ".join(notes))
        self._speak("Skill in each game, oldest first: " + _join(*skills, gap=", "), *notes)

    def on_rounds(self, numbers: Sequence[int]) -> None:
        self._rounds = numbers
        self._print(_join(self._arrows[2], _join(*numbers), self._arrows[3]))

    def on_scores(self, name: str, scores: Sequence[object]) -> None:
        """One side's, under the last `rounds`."""
        self._print(_join(*scores))
        played = ["%s in round %d" % pair for pair in zip(scores, self._rounds) if pair[0] != "-"]
        if played:
            self._speak(name + ": " + ", ".join(played))

    def on_round(self, number: int, won: bool) -> None:
        """Of the seat that was last named, a round that it won or sat out."""
        self.sentences[-1] += ", %s round %d" % ("won" if won else "sat out", number)
