"""Walks through notes, hints, reviews and puzzles."""

from __future__ import annotations

from itertools import islice, permutations, product

from bullcow_dev.autoplay import Moves, guess, play_out
from bullcow_dev.tour.steps import (
    CLASSIC0,
    Walk,
    give_up,
    set_value,
)
from bullcow_host.simulator.script.player import Player


def _offers(player: Player, words: str) -> bool:
    return any(label == words for label, _, _ in player.read().targets)


def read_on(player: Player) -> None:
    """To the coach's last page."""
    while _offers(player, "next"):
        player.press("A")


def solo(player: Player) -> Walk:
    player.choose("Solo")
    yield "rule sets"
    player.choose("Classic 0-9")
    yield "new game"
    player.enter("1123")
    yield "refused"
    moves: Moves = []
    for _ in range(3):
        guess(player, CLASSIC0, moves)
    player.press("SELECT", "A", "RIGHT", "A", "A")
    yield "a mark under the cursor"
    player.press("RIGHT", "DOWN", "A", "A", "RIGHT")
    yield "notes"
    player.press("A", "A", "UP", "UP")
    yield "notes clash"
    player.press("A", "A", "RIGHT", "A", "UP", "RIGHT", "A", "A")
    yield "supposing"
    player.press("DOWN", "LEFT", "A", "SELECT")
    yield "hint warning"
    player.press("A")
    yield "wrong mark"
    while not _offers(player, "use"):
        player.press("A")
    player.press("LEFT")
    yield "codes that fit"
    read_on(player)
    yield "best guess"
    player.press("A")
    yield "playing"
    player.press("START")
    yield "pause"
    player.press("B")
    play_out(player, CLASSIC0)
    yield "won"
    player.press("SELECT")
    yield "review"
    player.press("A")
    yield "why"
    read_on(player)
    yield "two guesses"
    player.press("B", "B", "B")


def largest(player: Player) -> Walk:
    player.choose("Solo")
    set_value(player, "Sly maker", "On")
    player.choose("Custom")
    yield "custom"
    player.choose("Start")
    yield "largest rules"
    for row, tail in enumerate(list(product("012345", "01234"))):
        player.enter("000" + "".join(tail))
        if row == 1:
            player.press("SELECT", "SELECT", "A", "A", "B")
        if row == 28:
            yield "long history"
            player.press("SELECT")
            yield "largest notes"
            player.press("SELECT", "A")
            yield "hint on old rows"
            player.press("B", "B")
            yield "older rows"
    yield "lost"
    player.press("SELECT", "UP")
    yield "long review"
    player.press("B", "B")
    player.choose("Solo")
    player.choose("Custom")
    set_value(player, "Repeats", "No")  # Fewer codes, but they share less and take more heap.
    player.choose("Start")
    for order in islice(permutations("01234"), 8):
        player.enter("".join(order))
    player.press("SELECT", "SELECT", "A", "A", "B")
    give_up(player)
    player.press("SELECT", "DOWN", "B", "B")
    player.choose("Solo")
    set_value(player, "Sly maker", "Off")
    player.press("B")


def puzzles(player: Player) -> Walk:
    player.choose("Puzzle")
    yield "puzzles"
    player.choose("By number")
    yield "puzzle number"
    player.enter("3001")
    yield "puzzle"
    player.press("SELECT", "SELECT", "A")
    while not player.read().title.startswith("If"):
        player.press("A")
    player.press("A")
    yield "hint"
    while "But" not in player.read().speech:
        player.press("A")
    yield "a supposition breaks"
    player.press("UP", "A")
    yield "the one code"
    player.press("B", "B")
    play_out(player, CLASSIC0)
    yield "puzzle solved"
    player.press("B")
    player.choose("Puzzle")
    player.choose("Easy")
    player.enter("612")
    yield "puzzle failed"
    player.press("SELECT", "A", "A")
    yield "walkthrough"
    player.press("B", "B")
