"""A walk through every screen, by keys alone, with the longest names and largest numbers.

Each walk starts and ends on the main menu, and yields the name of each state worth seeing.
The gallery, the layout test, the VM's tests and the budgets all follow it.
"""

from __future__ import annotations

from collections.abc import Callable

from bullcow_dev.tour import coach, junior, ladder, play, table
from bullcow_dev.tour.saves import save_file, veteran_saves
from bullcow_dev.tour.steps import Walk
from bullcow_host.simulator.script.player import Player

__all__ = ["SEED", "WALKS", "save_file", "tour", "veteran_saves"]

SEED = 7
WALKS: tuple[Callable[[Player], Walk], ...] = (
    play.learning,
    coach.solo,
    coach.largest,
    coach.puzzles,
    ladder.ladder,
    play.mind_reader,
    table.duel,
    table.pass_and_play,
    table.code_maker,
    table.fixing,
    table.scorekeeper,
    junior.junior,
    play.challenge,
    play.setting_aside,
    play.progress,
    play.menus,
    table.tied_duel,
)


def tour(player: Player) -> Walk:
    """Needs a handheld started with SEED and `veteran_saves`."""
    for walk in WALKS:
        yield from walk(player)
