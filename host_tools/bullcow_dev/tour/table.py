"""Walks through the matches."""

from __future__ import annotations

from bullcow_dev.autoplay import play_out
from bullcow_dev.tour.steps import PEGS, Walk, give_up, quit_game, set_value
from bullcow_host.simulator.script.player import Player


def duel(player: Player) -> Walk:
    player.choose("Duel")
    yield "duel levels"
    player.choose("Perfect")
    player.choose("Pegs")
    yield "duel"
    play_out(player, PEGS)
    player.press("A")
    yield "duel secret"
    player.press("A")
    yield "device cracked it"
    player.press("A")
    yield "duel card"
    player.press("START")
    player.choose("Quit")
    yield "leave match"
    player.choose("Leave")


def tied_duel(player: Player) -> Walk:
    """Both sides score 10: the player gives up, and the device has one try."""
    player.choose("Duel")
    set_value(player, "Rounds", "1")
    player.choose("Easy")
    player.choose("Custom")
    set_value(player, "Places", "4")
    set_value(player, "Tries", "1")
    player.choose("Start")
    give_up(player)
    player.press(*"AAAAA")
    yield "decider?"
    player.press("B", "B")


def pass_and_play(player: Player) -> Walk:
    player.choose("Table")
    yield "table"
    player.choose("Pass and play")
    set_value(player, "Players", "8")
    yield "set-up"
    player.choose("Seat 8")
    yield "name"
    player.press("B")
    yield "seats"
    player.choose("Start")
    yield "oldest"
    player.press("A")
    yield "next maker"
    player.press("A")
    yield "secret covered"
    player.dial("333")
    yield "secret"
    player.press("A")
    yield "hand-off"
    player.press("SELECT")
    yield "changing the secret"
    player.press("B", "A", "A")
    yield "untouched code"
    for code in ("112", "123", "231", "313"):
        player.enter(code)
    yield "shared history"
    player.enter("333")
    yield "round won"
    player.press("A")
    yield "card of eight"
    quit_game(player)


def fixing(player: Player) -> Walk:
    player.choose("Table")
    player.choose("Code-maker")
    set_value(player, "Players", "4")
    player.choose("Rules")
    yield "table's rules"
    player.choose("Custom")
    yield "table's custom rules"
    player.choose("Start")
    player.choose("Start")
    player.press("A")
    player.enter("12345")
    player.press("START")
    player.choose("Fix")
    yield "fix"
    player.move_to("Take back")
    player.press("A", "DOWN")
    yield "take back"
    player.press("UP", "A")
    player.choose("Rename")
    yield "rename"
    player.press("B")
    player.choose("Sit out")
    yield "who sits out"
    player.press("A")
    yield "sits out"
    for _ in range(2):
        give_up(player)
        player.press("A", "A")
    player.press("START")
    player.choose("Scorecard")
    yield "card with an absence"
    player.press("SELECT")
    player.choose("Finish now")
    player.press("A", "B")
    player.choose("Table")
    player.move_to("Last match")
    yield "last match"
    player.press("B")


def code_maker(player: Player) -> Walk:
    player.choose("Table")
    yield "rematch"
    player.choose("Code-maker")
    set_value(player, "Rules", "Box 4")
    player.choose("Start")
    player.press("A")
    yield "code-maker"
    player.enter("1123")
    yield "large answer"
    player.press("B")
    yield "code-maker history"
    give_up(player)
    yield "unbroken"
    player.press("A")
    quit_game(player)
    player.choose("Table")
    player.choose("Play together")
    player.choose("Classic 0-9")
    player.press("A")
    yield "together"
    quit_game(player)


def scorekeeper(player: Player) -> Walk:
    player.choose("Table")
    player.choose("Scorekeeper")
    set_value(player, "Players", "8")
    player.choose("Start")
    player.press("A")
    yield "scorekeeper"
    for number in range(16):
        player.press(*["DOWN"] * (number % 3 == 2), "A", *["A"] * (number < 15))
    yield "shared win"
    player.press("A")
    yield "final of eight"
    player.press("B")
    player.choose("Table")
    player.choose("Scorekeeper")
    set_value(player, "Players", "2")
    set_value(player, "Rounds", "16")
    player.choose("Start")
    yield "scorekeeper of two"
    for _ in range(16):
        player.press(*["DOWN"] * 4, "A", *["DOWN"] * 4, "A")
        if "tie" in player.text():
            player.press("A")
            yield "tie"
        player.press("A")
    player.press("A", "UP", "A")
    yield "winner"
    player.press("A")
    yield "final of two"
    player.press("SELECT", "LEFT")
    yield "correcting"
    player.press("B", "B")
