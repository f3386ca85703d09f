"""Walks through the games for one, and the menus."""

from __future__ import annotations

from bullcow.core.game.challenge import secret
from bullcow.core.game.rules import spell
from bullcow_dev.autoplay import answer, play_out
from bullcow_dev.tour.steps import BOX3, CLASSIC, Walk, quit_game, set_value
from bullcow_host.simulator.script.player import Player


def learning(player: Player) -> Walk:
    yield "home"
    player.choose("How to play")
    for page in range(4):
        yield f"learn {page + 1}"
        player.press("A")
    yield "lesson"
    player.enter("123")
    yield "lesson, answered"
    play_out(player, BOX3)
    yield "lesson won"
    player.press("B")


def mind_reader(player: Player) -> Walk:
    player.choose("Mind reader")
    player.choose("Classic")
    yield "mind reader"
    answer(player, "7295", lie=4)
    answer(player, "7295")
    while "Is it" in player.text():
        yield "mind reader, later"
        answer(player, "7295")
    yield "conflict"
    player.enter("7295")
    yield "wrong row"
    player.press("A")
    while "Is it" in player.text():
        answer(player, "7295")
    yield "mind read"
    player.press("B")


def challenge(player: Player) -> Walk:
    player.choose("Solo")
    set_value(player, "Hard mode", "On")
    yield "solo's switches"
    player.choose("Pegs")
    player.enter("1122")
    player.enter("1121")
    yield "hard mode, with pegs"
    player.press("START")
    player.move_to("Give up")
    player.press("A")
    yield "give up?"
    player.choose("Give up")
    yield "pegs lost"
    player.press("B")
    player.choose("Solo")
    set_value(player, "Hard mode", "Off")
    player.choose("Challenge")
    yield "challenge number"
    player.enter("0042")
    play_out(player, CLASSIC)
    yield "challenge card"
    player.press("B")
    player.choose("Solo")
    player.choose("Challenge")
    player.dial("0042")
    yield "a cracked number"
    player.enter("0042")
    player.enter(spell(secret(42)))
    yield "a replay's card"
    player.press("B")


def setting_aside(player: Player) -> Walk:
    for rules, code in ("Classic 0-9", "1234"), ("Classic", "1234"):
        player.choose("Solo")
        player.choose(rules)
        player.enter(code)
        player.press("START")
        player.choose("Set aside")
    yield "replace what is set aside?"
    player.choose("Replace")
    yield "home, with a game set aside"
    player.choose("Continue")
    quit_game(player)


def progress(player: Player) -> Walk:
    player.choose("Records")
    player.press("A")
    yield "last games"
    player.choose("Skill")
    yield "skill"
    player.press("B")
    player.choose("Challenge 0042")
    yield "review of an earlier game"
    player.press("B", "B", "B")


def menus(player: Player) -> Walk:
    player.choose("Records")
    for _ in range(11):
        yield "records: " + player.lines()[0].rsplit(" ", 1)[0]
        player.press("RIGHT")
    player.press("SELECT")
    yield "reset records"
    player.press("B", "B")
    player.choose("Settings")
    yield "settings"
    player.choose("Self-test")
    player.press("UP", "A", "SELECT")
    yield "self-test"
    player.press("B", "B", "B")
