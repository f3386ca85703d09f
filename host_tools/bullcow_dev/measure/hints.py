"""Measure how brief the hints are: `python -m bullcow_dev.measure.hints [GAMES] [--rules ID]`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from importlib import import_module
from statistics import median
from typing import TYPE_CHECKING, Any

from bullcow.coach.hint import Hinter
from bullcow.coach.page import Hint, Page
from bullcow.core.game.game import Game
from bullcow.core.game.rules import Rules
from bullcow.core.jobs import finish
from bullcow.core.reasoner import pencil
from bullcow.core.reasoner.marks import listed, opposite, parts
from bullcow.core.reasoner.proof import prove
from bullcow.core.rng import Rng
from bullcow_dev.measure.reach import positions
from bullcow_host.rulesets import parse_rules

if TYPE_CHECKING:
    from bullcow.core.game.game import Move
    from bullcow.core.jobs import Job


def run(module: str, function: str, *arguments: object) -> Job[Any]:
    """As the board's runner, where there is heap to spare."""
    job: Job[Any] = getattr(import_module(f"bullcow.{module}"), function)(*arguments)
    return job


def game_of(rules: Rules, moves: list[Move]) -> Game:
    game = Game(rules, b"")
    game.moves = moves
    return game


def every_hint(game: Game, clerical: bool = True) -> Iterator[Hint]:
    """Takes each hint in turn, up to the one that offers a code."""
    hint = None
    while True:
        hint = finish(Hinter(run, game, clerical, b"", hint).next_hint())
        yield hint
        if hint.code:
            return
        pencil.write(game, hint.marks, hint.wrong)


def is_bare(page: Page) -> bool:
    """Whether it states a mark with no row, mark or broken supposition before it to show why."""
    return bool(page.found) and not (page.rows or page.about or page.tone)


def bare_claims(hint: Hint) -> int:
    before = [None, *hint.pages]
    return sum(
        is_bare(page) and not (last and last.tone) and not hint.code
        for last, page in zip(before, hint.pages, strict=False)
    )


def mending(rules: Rules, moves: list[Move], rng: Rng) -> int:
    """The pages that put right one random mark that the rows disprove; 0 if they disprove none."""
    marks = [
        opposite(mark)
        for mark in listed(finish(prove(rules, moves)))
        if rules.low <= parts(mark)[0] <= rules.high and (parts(mark)[1] < 2 or parts(mark)[2] == 1)
    ]
    if not marks:
        return 0
    game = game_of(rules, moves)
    pencil.write(game, [marks[rng.below(len(marks))]])
    return len(next(every_hint(game)).pages)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how brief the hints are.")
    parser.add_argument("games", nargs="?", type=int, default=500)
    parser.add_argument("--rules", default="classic")
    options = parser.parse_args()
    if options.games < 10:
        parser.error("play at least ten games")
    rules, rng = parse_rules(options.rules), Rng(0)
    pages, mends, presses, bare = [], [], [], 0
    for moves in positions(rules, options.games):
        hints = list(every_hint(game_of(rules, moves)))
        pages += [len(hint.pages) for hint in hints]
        presses.append(1 + sum(len(hint.pages) for hint in hints))  # One accepts the price.
        bare += any(map(bare_claims, hints))
        mends.append(mending(rules, moves, rng))
    print(f"Positions: {len(presses)}")
    print(f"Pages in one hint: median {median(pages):g}, worst {max(pages)}")
    print(f"Pages to mend a wrong mark: median {median(filter(None, mends)):g}, worst {max(mends)}")
    print(f"Presses of A through all hints: median {median(presses):g}, worst {max(presses)}")
    print(f"Positions that reach a bare claim: {bare}")


if __name__ == "__main__":
    main()
