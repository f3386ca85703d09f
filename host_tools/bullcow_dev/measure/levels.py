"""Measure the Duel levels: `python -m bullcow_dev.measure.levels [GAMES]`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from bullcow.core.game.rules import PRESETS, Rules, score
from bullcow.core.jobs import finish
from bullcow.core.rng import Rng
from bullcow.core.solver import breaker

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

LEVELS = {
    "Easy": breaker.EASY,
    "Casual": breaker.CASUAL,
    "Fair": breaker.FAIR,
    "Perfect": breaker.PERFECT,
}


def game_lengths(rules: Rules, level: int, games: int) -> list[int]:
    """The guesses needed for random secrets, each game with its own seed and no limit of tries."""
    rng = Rng(0)
    lengths = []
    for seed in range(games):
        secret = rules.draw(rng)
        moves: list[Move] = []
        while not moves or moves[-1][0] != secret:
            guess = finish(breaker.choose(rules, moves, seed, level))
            moves.append((guess, score(secret, guess)))
        lengths.append(len(moves))
    return lengths


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Duel levels.")
    parser.add_argument("games", nargs="?", type=int, default=2000, help="for each row")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least one game")
    print("Rules        Level    Average  Longest  Within the tries")
    for rules in PRESETS:
        for name, level in LEVELS.items():
            lengths = game_lengths(rules, level, games)
            solved = sum(length <= rules.tries for length in lengths)
            print(
                f"{rules.name:<12} {name:<8} {sum(lengths) / games:7.2f} {max(lengths):8}"
                f" {solved / games:17.1%}"
            )


if __name__ == "__main__":
    main()
