"""Marks: the yes-or-no statements about a code that notes and reasoning are made of.

A mark is a small integer that says "digit d is in place p", or "the code has at least k of
digit d", or the opposite of either. Places count from 0. A sheet holds a set of marks as four
masks for each digit, one for each kind of mark, so a mark is the number of its bit in the sheet.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.rules import Rules

NOT_AT, AT, LACKS, HAS = range(4)  # The kinds of mark. The odd ones affirm.
KINDS = 4
SLOTS = 8  # The bits of a mask, and so the most places.
SHEET_BYTES = 10 * KINDS


def at(digit: int, place: int) -> int:
    """The mark "`digit` is in `place`"."""
    return (digit * KINDS + AT) * SLOTS + place


def has(digit: int, copies: int = 1) -> int:
    """The mark "the code has at least `copies` of `digit`"."""
    return (digit * KINDS + HAS) * SLOTS + copies - 1


def opposite(mark: int) -> int:
    return mark ^ SLOTS


def opposites(marks: list[int]) -> list[int]:
    return [mark ^ SLOTS for mark in marks]


def parts(mark: int) -> tuple[int, int, int]:
    """A mark's digit, its kind, and its place (AT, NOT_AT) or copies (HAS, LACKS)."""
    kind = mark // SLOTS % KINDS
    return mark // (SLOTS * KINDS), kind, mark % SLOTS + (kind >= LACKS)


def affirms(mark: int) -> bool:
    return bool(mark & SLOTS)


def strong(mark: int) -> bool:
    """Whether it says that a digit is in, is out, or is in a place."""
    _, kind, number = parts(mark)
    return kind == AT or (kind != NOT_AT and number == 1)


def minor(mark: int) -> bool:
    """Whether it only rules out a further copy of a digit."""
    _, kind, number = parts(mark)
    return kind == LACKS and number > 1


def on(sheet: bytes | bytearray, mark: int) -> int:
    return sheet[mark >> 3] >> (mark & 7) & 1


def flip(sheet: bytearray, mark: int) -> None:
    sheet[mark >> 3] ^= 1 << (mark & 7)


def listed(sheet: bytes | bytearray) -> list[int]:
    """The marks on a sheet, in ascending order."""
    return [
        index * SLOTS + slot
        for index, mask in enumerate(sheet)
        if mask
        for slot in range(SLOTS)
        if mask >> slot & 1
    ]


def given(rules: Rules) -> bytearray:
    """The sheet of what the rules forbid: other digits, further copies, a leading zero."""
    every = (1 << rules.places) - 1
    sheet = bytearray(SHEET_BYTES)
    for digit in range(10):
        if not rules.low <= digit <= rules.high:
            sheet[digit * KINDS + NOT_AT] = sheet[digit * KINDS + LACKS] = every
        elif not rules.repeats:
            sheet[digit * KINDS + LACKS] = every - 1
    if rules.nozero:
        sheet[NOT_AT] |= 1
    return sheet


def bulls_of(guess: bytes) -> list[int]:
    """A code has as many of these marks as it gives `guess` bulls."""
    return [at(digit, place) for place, digit in enumerate(guess)]


def digits_of(guess: bytes) -> list[int]:
    """A code has as many of these marks as it gives `guess` bulls and cows together."""
    digits = list(guess)
    return [has(digit, digits[:place].count(digit) + 1) for place, digit in enumerate(digits)]


def all_digits(rules: Rules) -> list[int]:
    """A legal code has as many of these marks as it has places."""
    copies = range(1, rules.places + 1 if rules.repeats else 2)
    return [has(digit, k) for digit in range(rules.low, rules.high + 1) for k in copies]


def marks_of(code: bytes) -> list[int]:
    """The marks that would be true if `code` were the secret."""
    true = bulls_of(code) + digits_of(code)
    places = range(len(code))
    cells = [cell for d in range(10) for p in places for cell in (at(d, p), has(d, p + 1))]
    return [cell if cell in true else opposite(cell) for cell in cells]
