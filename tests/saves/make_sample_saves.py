"""Writes a sample save of each mode in the present format:

    PYTHONPATH=tests:host_tools python tests/saves/make_sample_saves.py

A sample is the record that play by keys left on the drive, and beside it the state that it must
open to. Samples stand for saves on players' boards, so none is ever overwritten.
"""

import json
import sys
from datetime import datetime

from bullcow.saves.record import FORMAT
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from support import TESTS
from support.modes import MODES, finish_leg, follow, move, start
from support.saves import describe, newest_block, saved_session

FOLDER = TESTS / "saves" / f"format-{FORMAT}"
LATER = {  # The modes that came after format 1, and the way into a game of each.
    "challenge": ["Solo", "Challenge", "By number", "A", "A"],
    "daily": ["Solo", "Challenge", "Today", "A"],
    "ladder": ["Puzzle", "Ladder", "DOWN", "A", "SELECT", "DOWN", "A", "B"],
    "numbered": ["Puzzle", "By number", "A"],
    "hard-nozero": ["Solo", ("Hard mode", "On"), "Custom", ("Leading zero", "No"), "Start", "A"],
    "junior": ["Solo", "Junior", "A"],
    "aside": [  # With a day, a number, a finished match and a ladder's cost on record.
        *("Solo", "Challenge", "Today", "A", "START", "Give up", "B"),
        *("Solo", "Challenge", "By number", "A", "A", "START", "Quit"),
        *("Puzzle", "Ladder", "DOWN", "A", "START", "Give up", "B", "B", "B"),
        *("Table", "Scorekeeper", ("Rounds", "1"), "Start", "A", "UP", "A", "A", "B"),
        *("Solo", "Classic", "A", "SELECT", "A", "B", "START", "Set aside", "Solo", "Pegs", "A"),
    ],
}
NAMES = ("menu", *MODES, *LATER)


def play(player, name):
    """Every sample has a won game on record, a name and a changed setting."""
    start(player, "solo")
    finish_leg(player, "solo")
    follow(player, ["START", "Quit", "Settings", ("Volume", "5"), "B"])
    follow(player, ["Table", "Scorekeeper", "Seat 1", "UP", "RIGHT", "UP", "UP", "A", "B", "B"])
    if name not in MODES:
        follow(player, LATER.get(name, []))
        return
    start(player, name)
    if name == "scorekeeper":
        follow(player, ["A", "UP", "A", "A"])
    elif name in ("duel", "code-maker"):
        finish_leg(player, name)
        if name == "duel":  # Hide a code, see it broken, and leave the scorecard.
            player.press("A", "A", "A")
    if name != "puzzle":
        move(player, name, [])
    if name == "solo":  # A note and a hint.
        player.press("SELECT", "A", "SELECT", "A", "B")


def main(folder=FOLDER):
    missing = [name for name in NAMES if not list(folder.glob(f"{name}.*"))]
    if not missing:
        print(f"{folder} is complete. Raise FORMAT to make new samples.", file=sys.stderr)
        return 1
    folder.mkdir(parents=True, exist_ok=True)
    for name in missing:
        with Handheld(seed=len(name), clock=lambda: datetime(2027, 1, 1)) as handheld:
            play(Player(handheld), name)
            state = describe(saved_session(handheld.circuit))
            (folder / f"{name}.bin").write_bytes(newest_block(handheld.circuit))
        lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in state.items()]
        (folder / f"{name}.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
        print(f"wrote {name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
