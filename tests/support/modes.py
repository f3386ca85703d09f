"""Starts each mode by keys from the main menu, and plays it one saved move at a time."""

from bullcow.core.game.rules import PRESETS
from bullcow_dev.autoplay import answer, guess, play_out

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS
THOUGHT_OF = "7295"  # The code that Mind reader is to find.

# The rules, and the way there. A pair sets a menu item's value, and a key's name presses it.
MODES = {
    "solo": (CLASSIC, ["Solo", "Classic"]),
    "sly": (PEGS, ["Solo", ("Sly maker", "On"), "Pegs"]),
    "puzzle": (CLASSIC0, ["Puzzle", "Hard"]),
    "mind-reader": (CLASSIC, ["Mind reader", "Classic"]),
    "lesson": (BOX3, ["How to play", "A", "A", "A", "A"]),
    "together": (CLASSIC0, ["Table", "Play together", "Classic 0-9"]),
    "pass-and-play": (
        BOX4,
        ["Table", "Pass and play", ("Players", "3"), ("Rules", "Box 4"), "Start", *"AAAA"],
    ),
    "code-maker": (PEGS, ["Table", "Code-maker", ("Rules", "Pegs"), "Start"]),
    "scorekeeper": (BOX3, ["Table", "Scorekeeper", ("Rounds", "16"), "Start"]),
    "duel": (PEGS, ["Duel", "Fair", "Pegs"]),
}


def follow(player, steps):
    for step in steps:
        if isinstance(step, tuple):
            player.move_to(step[0])
            for _ in range(20):
                if "{} < {} >".format(*step) not in player.lines():
                    player.press("RIGHT")
        elif step in ("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT"):
            player.press(step)
        else:
            player.choose(step)


def start(player, mode):
    follow(player, MODES[mode][1])


def move(player, mode, moves):
    """Make one guess, answer or entry of a score. `moves` gathers the game's answers."""
    if mode == "mind-reader":
        answer(player, THOUGHT_OF)
    elif mode == "scorekeeper":
        player.press("UP", "A")
    else:
        guess(player, MODES[mode][0], moves)


def finish_leg(player, mode):
    """Win the game on screen, and go on to whatever follows its result."""
    play_out(player, MODES[mode][0])
    player.press("A")
