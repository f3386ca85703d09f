"""`bullcow strategy`: plays the firmware's breaker against every secret."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullcow.core.game.rules import Rules, score, spell
from bullcow.core.jobs import finish
from bullcow.core.solver import breaker
from bullcow.core.solver.candidates import survivors

if TYPE_CHECKING:
    from bullcow.core.game.game import Move


def play_all(rules: Rules, seed: int, level: int) -> Iterator[list[bytes]]:
    """The guesses of every game, each list ending with its secret."""

    def descend(moves: list[Move], secrets: list[bytes]) -> Iterator[list[bytes]]:
        guess = finish(breaker.choose(rules, moves, seed, level))
        by_answer = defaultdict(list)
        for secret in secrets:
            by_answer[score(secret, guess)].append(secret)
        for answer, rest in by_answer.items():
            if answer == rules.win:
                yield [*(move[0] for move in moves), guess]
            else:
                yield from descend([*moves, (guess, answer)], rest)

    return descend([], list(finish(survivors(rules, [])).codes()))


def run(rules: Rules, seed: int, use_book: bool) -> None:
    level = breaker.PERFECT if use_book else breaker.NO_BOOK
    games = sorted(play_all(rules, seed, level), key=lambda guesses: guesses[-1])
    for guesses in games:
        print(f"{spell(guesses[-1])}:", *map(spell, guesses))
    total = sum(map(len, games))
    print(
        f"{len(games)} secrets, {total} guesses, average {total / len(games):.3f}, "
        f"worst case {max(map(len, games))}",
        file=sys.stderr,
    )
