"""Walks through the ladder: its map, its lessons and its puzzles."""

from __future__ import annotations

from bullcow.core.game.rules import spell
from bullcow.core.reasoner.ladder import puzzle
from bullcow_dev.tour.steps import Walk, give_up
from bullcow_host.simulator.script.player import Player


def ladder(player: Player) -> Walk:
    """The tour's save lacks only the first puzzle of the first chapter."""
    player.choose("Puzzle")
    player.choose("Ladder")
    yield "ladder"
    player.press("UP", "A")
    yield "chapter's lesson"
    player.press("A")
    yield "lesson's question"
    player.press("LEFT")
    yield "lesson's reply"
    player.press("A", "UP", "A", "LEFT", "A")
    player.enter("612")
    yield "ladder, missed"
    player.press("B")
    player.enter(spell(puzzle(0).secret))
    yield "ladder, solved"
    player.press("B")
    yield "chapter done"
    player.press("B", "LEFT")
    yield "ladder with stars"
    player.press("LEFT", "A", "UP", "A", "A", "A")
    yield "lesson on five places"
    player.press("UP", "START", "DOWN", "DOWN", *["RIGHT"] * 4, "A", "SELECT", "SELECT", "A", "A")
    yield "five places"
    player.press("B")
    give_up(player)
    player.press("SELECT", "A", "A")
    yield "longest walkthrough"
    player.press("B", "B", "B", "B")
