"""Searches for the ladder's puzzles and writes its file: `make ladder`.

Saves name a puzzle by its position, and a change to the reasoner can change what the search
finds. A change to the lessons or the coach's words cannot.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import TYPE_CHECKING

from bullcow.core.game.rules import Rules, score
from bullcow.core.jobs import finish
from bullcow.core.reasoner import coach, counting, ladder, step
from bullcow.core.reasoner.marks import LACKS, at, on, parts
from bullcow.core.reasoner.proof import shared_by
from bullcow.core.reasoner.trail import Trail
from bullcow.core.rng import Rng
from bullcow.core.solver.candidates import survivors
from bullcow_dev.generate.chapters import CHAPTERS, Chapter
from bullcow_dev.generate.sealing import HEADER_BYTES, sealed
from bullcow_host.rulesets import parse_rules

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

CLUES = range(3, 6)
DRAWN_CLUES = 9  # Before the spare ones are dropped.
POOL = 60  # The puzzles found for each half of a chapter, among which its `picks` choose.
MOST_SUPPOSES = 2
MOST_LINKS = 3


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    secret: bytes
    clues: list[Move]

    def record(self) -> bytes:
        clues = b"".join(guess + bytes([answer]) for guess, answer in self.clues)
        return self.rules.shape + self.secret + clues


def _within_reach(rules: Rules, secret: bytes, clues: list[Move], hardest: int) -> bool:
    """Whether counting up to `hardest` finds the code; for a suppose, whether it alone fits."""
    if hardest == step.SUPPOSE:
        return finish(finish(survivors(rules, clues)).count()) == 1
    trail = Trail(rules)
    technique = step.DIGITS_SPENT
    while technique <= hardest:
        found = finish(counting.find(rules, clues, trail.sheet, technique))
        technique = step.DIGITS_SPENT if found else technique + 1
        for mark in found.facts if found else ():
            trail.add(mark)
        trail.settle()
    return all(on(trail.sheet, at(digit, place)) for place, digit in enumerate(secret))


def _teaches(chapter: Chapter, rules: Rules, steps: list[step.Step]) -> bool:
    chains = [len(found.chain) for found in steps if found.chain]
    facts = [parts(mark) for found in steps for mark in found.facts]
    return (
        coach.hardest(steps) == chapter.technique
        and len(chains) <= MOST_SUPPOSES
        and max(chains, default=0) <= MOST_LINKS
        and (not rules.repeats or any(kind >= LACKS and copies > 1 for _, kind, copies in facts))
    )


def _search(chapter: Chapter, rules: Rules, rng: Rng) -> Iterator[Puzzle]:
    """Puzzles that need the chapter's technique, nothing harder, and each of their clues."""
    while True:
        secret = rules.draw(rng)
        guesses = dict.fromkeys(rules.draw(rng) for _ in range(DRAWN_CLUES))
        clues = [(guess, score(secret, guess)) for guess in guesses if guess != secret]
        if not _within_reach(rules, secret, clues, chapter.technique):
            continue
        for clue in clues[:]:
            others = [other for other in clues if other != clue]
            if _within_reach(rules, secret, others, chapter.technique):
                clues = others
        if len(clues) in CLUES:
            steps = finish(coach.walkthrough(rules, clues, shared_by(rules.places, [secret])))
            if _teaches(chapter, rules, steps):
                yield Puzzle(rules, secret, clues)


def records(number: int) -> list[bytes]:
    """A chapter's heading, and its puzzles."""
    chapter, rng = CHAPTERS[number], Rng(number)
    found: list[Puzzle] = []
    for rule_id in chapter.rule_ids:
        found += islice(_search(chapter, parse_rules(rule_id), rng), POOL)
    heading = bytes([chapter.technique]) + chapter.title.encode("ascii")
    return [heading, *(found[pick].record() for pick in chapter.picks)]


def main() -> None:
    every = []
    for number, chapter in enumerate(CHAPTERS):
        every += records(number)
        print(chapter.title, flush=True)
    starts = accumulate(map(len, every), initial=HEADER_BYTES + 2 * (len(every) + 1))
    index = struct.pack(f"<{len(every) + 1}H", *starts)
    Path(ladder.FILE).write_bytes(sealed(ladder.TAG, index + b"".join(every)))


if __name__ == "__main__":
    main()
