"""What the walks share."""

from __future__ import annotations

from collections.abc import Iterator

from bullcow.core.game.rules import PRESETS
from bullcow_host.simulator.script.player import Player

Walk = Iterator[str]
BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


def quit_game(player: Player) -> None:
    player.press("START")
    player.choose("Quit")
    if "Leave the match?" in player.text():
        player.choose("Leave")


def give_up(player: Player) -> None:
    player.press("START")
    player.choose("Give up")
    if "for everyone?" in player.text():
        player.choose("End round")


def set_value(player: Player, label: str, value: str) -> None:
    player.move_to(label)
    while f"{label} < {value} >" not in player.lines():
        player.press("RIGHT")
