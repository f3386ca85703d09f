"""Walks that only the emulator times. The tour's are in `bullcow_dev.tour`."""

from __future__ import annotations

from bullcow_dev.tour.steps import Walk
from bullcow_host.simulator.script.player import Player


def classic(player: Player) -> Walk:
    """A game of seven rows, with a hint at three, a power cut at six, and a review."""
    player.choose("Solo")
    player.choose("Classic")
    for code in ("1234", "5678", "9152"):
        player.enter(code)
    player.press("SELECT")
    yield "notes"
    player.press("SELECT", "A")
    yield "hint"
    player.press("B")
    for code in ("2468", "3579", "4816"):
        player.enter(code)
    player.power()
    player.enter("7381")
    player.press("SELECT")
    yield "review"
    player.press("B", "B")
