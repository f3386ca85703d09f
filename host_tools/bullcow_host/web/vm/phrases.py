"""One line of a screen, as it should be said."""

from __future__ import annotations

import re

from bullcow.ui.paint import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow_host.simulator.script.reader import Item

SELECTED = " (selected)"
GUESS = "Guess "
ALONE = -1  # The sheet of an item that is a finished sentence.
CODES = (theme.DIGITS, theme.SPACED_DIGITS, theme.PEGS, theme.NUMERALS, theme.LARGE_PEGS)
CHIPS = (theme.CHIPS, theme.THIN_CHIPS)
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
}
# Each has a sign to look for first, which is far quicker than its pattern.
_REWRITES = [
    (sign, re.compile(pattern), words)
    for sign, pattern, words in (
        ("<", r",? < (.+) >", r" is \1"),
        (">", r"(\d) > (\d)", r"\1 to \2"),
        (">", r" > ", ", then "),
        (">", r"^(.+) >$", r"Next: \1"),
        ("/", r"(\d)/(\d)", r"\1 of \2"),
        ("-", r"(\d)-(\d),? (no|may) rep", r"\1 to \2, \3 rep"),
        ("R", r"^R(\d+) ", r"Round \1, "),
        ("+", r"(\d)\+", r"\1 or more"),
        ("?", r"(in place \d)\?$", r"\1: not sure"),
        ("?", r"\?(,? \?)+", "hidden"),
        ("  ", r"  +", ", "),
    )
]
# A long number is a code after one of these labels, and in prose unless it counts codes.
_LABELLED_CODE = re.compile(r"(Best |Guess \d+: |Yours: |Try |Only |'s )(\d\d\d+)( codes)?")
_CODE_IN_PROSE = re.compile(r"(^|\s)(\d\d\d+)( codes)?")


def of(line: list[Item], in_panel: bool) -> list[str]:
    """Its sentences: one, or none if it only adorns, or more if one stands alone."""
    alone = [item.text for item in line if item.sheet == ALONE]
    line = [item for item in line if item.sheet != ALONE]
    words = [item for item in line if item.sheet != theme.ICONS]
    if not words:
        return alone + ([" and ".join([item.text for item in line])] if len(line) > 1 else [])
    if words[-1].sheet in CHIPS and words[-1].text[0].isdigit():
        return alone + [_move(line)]
    text = _word(words[0], in_panel)
    for before, item in zip(words, words[1:]):
        # A line that starts with a number is a list of counts, each before its label.
        counted = words[0].sheet in CODES and item.sheet in CODES and before.sheet == theme.FONT
        text += (", " if counted else _gap(before, item)) + _word(item, in_panel)
    return alone + [text]


def polish(text: str) -> str:
    for sign, pattern, words in _REWRITES:
        if sign in text:
            text = pattern.sub(words, text)
    return (_CODE_IN_PROSE if text.endswith(".") else _LABELLED_CODE).sub(_spelt, text)


def _spelt(found: re.Match[str]) -> str:
    return found.group(0) if found.group(3) else found.group(1) + " ".join(found.group(2))


def count(number: int, thing: str) -> str:
    return "%d %s%s" % (number, thing, "" if number == 1 else "s")


def stars(text: str) -> str:
    return count(text.count("*"), "star")


def _move(line: list[Item]) -> str:
    """A row's number or its owner's avatar, a guess, and chips. Only the chips must be there."""
    bulls, cows = [int(part[0]) for part in line[-1].text.split()]
    text = count(bulls, "bull") + ", " + count(cows, "cow")
    for item in reversed(line[:-1]):
        if item.sheet in CODES:
            text = "%s%s: %s" % (GUESS, " ".join(item.text), text)
        else:
            text = "%s%s. %s" % ("Row " * item.text.isdigit(), item.text, text)
    return text


def _word(item: Item, in_panel: bool) -> str:
    if item.sheet == theme.KEYS:
        return _KEYS.get(item.text, item.text)
    if item.sheet == theme.MARKS:
        return stars(item.text)
    # A code is spelt out, or it would be read as thousands. Numerals in a panel are a score.
    return " ".join(item.text) if item.sheet in CODES and not in_panel else item.text


def _gap(before: Item, item: Item) -> str:
    """A comma parts things that are far apart, and so does the picture of a key."""
    if item.sheet == theme.KEYS:
        return ", "
    if before.sheet == theme.KEYS or (before.sheet in CHIPS and item.sheet == theme.FONT):
        return ": "
    gap = item.left - before.right
    if before.sheet == item.sheet == theme.FONT and gap <= 0:
        return ""
    if item.sheet in CODES:
        return " "
    if (before.ink == theme.DIM) != (item.ink == theme.DIM):  # A dim label leads to its value.
        return " " if before.ink == theme.DIM else ", "
    return ", " if 2 * gap > item.height and before.sheet not in CODES else " "
