"""Walks through Junior, from its fullest step to Box 3."""

from __future__ import annotations

import re

from bullcow_dev.tour.steps import Walk, quit_game
from bullcow_host.simulator.script.player import Player

ANIMALS = ("cat", "frog", "fish", "duck", "rabbit", "butterfly")


def put(player: Player, *animals: str) -> None:
    for animal in animals:
        player.choose(animal)


def pointed_at(player: Player) -> str:
    found = re.search(r"hand points at the (\w+)", player.text())
    return found[1] if found else ""


def win(player: Player) -> None:
    """Try the animals' orders until the hand shows, and then follow it."""
    for order in ("012", "021", "102", "120", "201", "210"):
        if not pointed_at(player) and "All found!" not in player.text():
            put(player, *[ANIMALS[int(index)] for index in order])
    while pointed_at(player):
        put(player, pointed_at(player))


def junior(player: Player) -> Walk:
    player.choose("Solo")
    player.choose("Junior")
    yield "junior"
    put(player, *ANIMALS, "duck", "cat", "frog", "butterfly")
    yield "junior's rows"
    player.press("B")
    win(player)
    yield "junior won"
    player.press("A")
    put(player, "cat")
    yield "junior's hand"
    player.press("B")
    for _ in range(3):
        win(player)
        player.press("A")
    put(player, "cat", "cat", "frog", "fish")
    yield "junior's counts"
    player.press("B")
    win(player)
    player.press("A")
    quit_game(player)
