"""Build the opening books: `python -m bullcow_dev.generate.books [ID ...] [--out DIR]`.

A book, `ID.bin`, is an optimal strategy tree. All numbers are little-endian.

The header has 8 bytes:

    u32  CRC-32 of everything after these four bytes
    u8   places
    u8   lowest digit
    u8   highest digit
    u8   1 if digits may repeat, else 0

Records of 6 bytes follow, one for each node, and record 0 is the root:

    u16  the guess: a nibble of digit minus lowest digit for each place, with the
         first place in the lowest nibble
    u8   the answer (bulls * 8 + cows) that leads here from the parent, 0 for the root
    u8   the number of children
    u16  the index of the first child, 0 if there is none

A node's children are consecutive records, in ascending order of answer. Every node
with three or more candidates is present. Those with one or two are left out,
because guessing either candidate is optimal there.
"""

from __future__ import annotations

import argparse
import struct
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import bullcow
from bullcow.core.game.rules import PRESET_IDS, PRESETS, Rules
from bullcow_dev.generate.book_search import Node, Report, best_strategy
from bullcow_dev.generate.sealing import sealed

BOOKS = Path(bullcow.__file__).parent / "books"
# The most guesses that each book may need for any secret.
DEPTHS = {"box3": 4, "box4": 4, "classic": 6, "classic0": 7, "pegs": 5}
RECORD = struct.Struct("<HBBH")
SECONDS_BETWEEN_REPORTS = 5


def encode(rules: Rules, root: Node) -> bytes:
    """Return the book file for a tree."""
    if rules.places > 4:
        raise ValueError("a book holds codes of at most 4 places")
    body = b""
    queue = [(0, root)]
    for answer, node in queue:  # Breadth first, which keeps siblings together.
        guess = sum((digit - rules.low) << 4 * place for place, digit in enumerate(node.guess))
        body += RECORD.pack(guess, answer, len(node.children), len(queue) if node.children else 0)
        queue.extend(sorted(node.children.items()))
    return sealed(rules.shape, body)


def write_book(preset_id: str, folder: Path) -> None:
    """Search for one preset's book and write it into `folder`."""
    rules, depth = PRESETS[PRESET_IDS.index(preset_id)], DEPTHS[preset_id]
    started = time.monotonic()
    print(f"{preset_id}: searching {rules.size:,} codes to depth {depth}", file=sys.stderr)
    strategy = best_strategy(rules, depth, _progress(preset_id))
    book = encode(rules, strategy.root)
    (folder / f"{preset_id}.bin").write_bytes(book)
    seconds = time.monotonic() - started
    print(f"{preset_id}: {strategy.total:,} guesses in all, {len(book):,} bytes, {seconds:.1f} s")


def _progress(preset_id: str) -> Report:
    """Return a reporter that prints a line every few seconds and drops the rest."""
    last = time.monotonic()

    def report(line: str) -> None:
        nonlocal last
        if time.monotonic() - last >= SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            print(f"{preset_id}: {line}", file=sys.stderr)

    return report


def main(arguments: Sequence[str] | None = None) -> None:
    """Build the books named on the command line."""
    known = ", ".join(PRESET_IDS)
    parser = argparse.ArgumentParser(
        prog="python -m bullcow_dev.generate.books", description="Build the opening books."
    )
    parser.add_argument("ids", nargs="*", metavar="ID", help=f"any of {known} (default: all)")
    parser.add_argument(
        "--out", type=Path, default=BOOKS, metavar="DIR", help="default: %(default)s"
    )
    options = parser.parse_args(arguments)
    for preset_id in options.ids:
        if preset_id not in PRESET_IDS:
            parser.error(f"unknown rule set {preset_id!r}: choose from {known}")
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        for preset_id in options.ids or PRESET_IDS:
            write_book(preset_id, options.out)
    except OSError as error:
        sys.exit(f"cannot write a book: {error}")


if __name__ == "__main__":
    main()
