"""Measure how skill separates players: `python -m bullcow_dev.measure.skill [GAMES]`."""

from __future__ import annotations

import argparse
from statistics import mean

from bullcow.core.game.game import Game
from bullcow.core.game.rules import Rules
from bullcow.core.jobs import finish
from bullcow.core.rng import Rng
from bullcow.core.solver import breaker
from bullcow.core.solver.judgement import UNGRADED
from bullcow.core.solver.review import sum_up
from bullcow_host.rulesets import parse_rules

RULE_IDS = ("classic", "classic0", "pegs")
# Any legal code; any code that fits the rows; and the optimal tree.
PLAYERS = {"Careless": None, "Consistent": breaker.FAIR, "Best": breaker.PERFECT}


def mean_skill(rules: Rules, level: int | None, games: int) -> int:
    rng, skills = Rng(0), []
    for seed in range(games):
        game = Game(rules, rules.draw(rng), games + seed)  # The judge has a seed of its own.
        while not game.over():
            guess = rules.draw(rng)
            if level is not None:
                guess = finish(breaker.choose(rules, game.moves, seed, level))
            if not game.fault(guess):
                game.play(guess)
        skills.append(finish(sum_up(game))[0])
    return round(mean(skill for skill in skills if skill != UNGRADED))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how skill separates players.")
    parser.add_argument("games", nargs="?", type=int, default=200, help="for each player")
    games = parser.parse_args().games
    if games < 10:
        parser.error("play at least ten games")
    print(f"{'Rules':<9}", *(f"{player:>10}" for player in PLAYERS))
    for name in RULE_IDS:
        skills = (mean_skill(parse_rules(name), level, games) for level in PLAYERS.values())
        print(f"{name:<9}", *(f"{skill:>10}" for skill in skills))


if __name__ == "__main__":
    main()
