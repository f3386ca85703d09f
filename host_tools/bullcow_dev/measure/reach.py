"""Measure how much the coach can explain: `python -m bullcow_dev.measure.reach [GAMES]`."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bullcow.core.game.rules import Rules, score
from bullcow.core.jobs import finish
from bullcow.core.reasoner import step
from bullcow.core.reasoner.coach import Reasoner
from bullcow.core.reasoner.marks import listed, strong
from bullcow.core.reasoner.proof import prove
from bullcow.core.rng import Rng
from bullcow.core.solver import breaker
from bullcow_host.rulesets import parse_rules

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

RULE_IDS = ("classic", "classic0", "pegs", "box4", "classic0:nozero", "5:0-9", "5:0-9:repeats")
LEVELS = (step.ONE_ROW, step.TWO_ROWS, step.SUPPOSING)


def positions(rules: Rules, games: int) -> Iterator[list[Move]]:
    """Every position after a miss, in games that guess a random code that fits."""
    rng = Rng(0)
    for seed in range(games):
        secret = rules.draw(rng)
        moves: list[Move] = []
        while (guess := finish(breaker.choose(rules, moves, seed, breaker.FAIR))) != secret:
            moves = [*moves, (guess, score(secret, guess))]
            yield moves


def reach(rules: Rules, games: int) -> list[float]:
    """The share of the provable strong facts that is known before each harder level is used."""
    needing: Counter[int] = Counter()
    for moves in positions(rules, games):
        reasoner = Reasoner(rules, moves, finish(prove(rules, moves)))
        level = 0
        while found := finish(reasoner.find()):
            level = max(level, found.level)
            before = set(listed(reasoner.trail.sheet))
            finish(reasoner.learn(found.facts))
            needing[level] += sum(map(strong, set(listed(reasoner.trail.sheet)) - before))
    return [sum(needing[easier] for easier in LEVELS[:level]) / needing.total() for level in LEVELS]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how much the coach can explain.")
    parser.add_argument("games", nargs="?", type=int, default=500, help="for each rule set")
    games = parser.parse_args().games
    if games < 10:
        parser.error("play at least ten games")
    print(f"{'Rules':<16} Level 1  Up to 2  Up to 3")
    for name in RULE_IDS:
        print(f"{name:<15}", *(f"{share:8.1%}" for share in reach(parse_rules(name), games)))


if __name__ == "__main__":
    main()
