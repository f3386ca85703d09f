"""What the rows prove, found by trying the codes. A proof is a sheet of the marks that all share.

If no code fits the rows, the sheet is blank.
"""

from __future__ import annotations

from bullcow.core.reasoner.marks import AT, HAS, KINDS, LACKS, NOT_AT, SHEET_BYTES
from bullcow.core.solver.candidates import survivors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from bullcow.core.game.game import Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job
    from bullcow.core.solver.candidates import Candidates

_TAIL = 3  # The places of a tail, in `candidates`.
_FEW, _PARTS = 10000, 3  # More codes than this are tried in parts, to leave a hint its heap.


def _sheet(digits_at: list[int], copies: list[int]) -> bytes:
    """Bit d of `digits_at[p]`: some code has d in place p. Bit k of `copies[d]`: some has k d's."""
    sheet = bytearray(SHEET_BYTES)
    for digit in range(10 if digits_at[0] else 0):
        first = digit * KINDS
        for slot, digits in enumerate(digits_at):
            sheet[first + NOT_AT] |= (not digits >> digit & 1) << slot
            sheet[first + AT] |= (digits == 1 << digit) << slot
            sheet[first + LACKS] |= (not copies[digit] >> slot + 1) << slot
            sheet[first + HAS] |= (not copies[digit] % (2 << slot)) << slot
    return bytes(sheet)


def shared_by(places: int, codes: Iterable[bytes]) -> bytes:
    """The proof, for a caller that has the codes that fit."""
    digits_at, copies = [0] * places, [0] * 10
    for code in codes:
        digits = list(code)
        for place, digit in enumerate(digits):
            digits_at[place] |= 1 << digit
        for digit in range(10):
            copies[digit] |= 1 << digits.count(digit)
    return _sheet(digits_at, copies)


def _survey(found: Candidates, digit: int, digits_at: list[int]) -> Job[int]:
    """Enter the digit in the places where some code has it, and return its item of `copies`."""
    tails = [0] * (found.head + 1)  # Item k is the tails that follow a head with k of the digit.
    for index, chunk in enumerate(found.chunks):
        if chunk:
            copies = 0
            for place in range(found.head - 1, -1, -1):
                if index % found.base + found.rules.low == digit:
                    digits_at[place] |= 1 << digit
                    copies += 1
                index //= found.base
            tails[copies] |= chunk
            yield
    layers = found.holding(digit, _TAIL) + [0]
    seen = every = 0
    for copies, mask in enumerate(tails):
        every |= mask
        for more in range(_TAIL + 1 if mask else 0):
            if mask & layers[more] != mask & layers[more + 1]:
                seen |= 1 << copies + more
    for place in range(found.head, len(digits_at)):
        if every & found.mask(place, digit):
            digits_at[place] |= 1 << digit
    yield
    return seen


def examine(rules: Rules, moves: list[Move]) -> Job[tuple[bytes, int]]:
    """The proof, and how many codes fit."""
    digits = range(rules.low, rules.high + 1)
    digits_at, copies = [0] * rules.places, [int(digit not in digits) for digit in range(10)]
    count, parts = 0, _PARTS if rules.size > _FEW else 1
    for part in range(parts):
        found = yield from survivors(rules, moves, part, parts)
        count += yield from found.count()
        for digit in digits:
            copies[digit] |= yield from _survey(found, digit, digits_at)
        found.chunks.clear()
    return _sheet(digits_at, copies), count


def prove(rules: Rules, moves: list[Move]) -> Job[bytes]:
    """The proof, from the candidate set."""
    return (yield from examine(rules, moves))[0]
