"""What the installed firmware needs of the VM's heap, beyond what the stand-ins take."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path
from typing import Any

from bullcow.core.game.rules import PRESETS, spell
from bullcow_dev import tour
from bullcow_dev.autoplay import answer, play_out
from bullcow_dev.hasty import HastyVm
from bullcow_dev.measure.recording import record, replay
from bullcow_dev.tour.steps import BOX3, CLASSIC0
from bullcow_host.simulator.run.controls import FirmwareError
from bullcow_host.simulator.run.vm import VmHandheld
from bullcow_host.simulator.script.player import Player

# docs/performance.md derives these.
LIMIT_KB = 208  # A PyBadge's heap with 16 KB taken away,
WHOLE_KB = 232  # all of it,
SMALL_KB = 204  # and the heap of a board with Wi-Fi, which has 20 KB less.
_SMALL_BOARDS = ("pajenicko_picopad", "pico_lcd_1_3")  # The second may be a Pico W.
_PYPORTAL_KB = 92  # On the VM, the 64 KB of RAM that it has over a PyBadge.
_LARGE_ART_KB = 24  # Room for the fullest screens at 320x240.
_STEP_KB = 2


@cache
def standins_kb(vm: Path | None) -> int:
    with VmHandheld(vm=vm, files={"code.py": ""}) as handheld:
        return handheld.standin_bytes // 1024


def limit_kb(board_id: str) -> int:
    """For the tour. The rule is the PyBadge's; on the others it only tests their screens."""
    if board_id.startswith("pyportal"):
        return WHOLE_KB + _PYPORTAL_KB
    return LIMIT_KB if board_id == "pybadge" else WHOLE_KB + _LARGE_ART_KB


def board_kb(board_id: str) -> int:
    """The least that this board is known to have."""
    if board_id.startswith("pyportal"):
        return limit_kb(board_id)
    return SMALL_KB if board_id in _SMALL_BOARDS else WHOLE_KB


def capped(vm: Path, heap_kb: int = LIMIT_KB, board_id: str = "pybadge", **more: Any) -> VmHandheld:
    """A handheld that is ready for the tour, and whose firmware has `heap_kb`."""
    total = heap_kb + standins_kb(vm)
    return HastyVm(board_id, tour.SEED, total, vm=vm, saves=tour.veteran_saves(), **more)


def fits(vm: Path, heap_kb: int) -> bool:
    try:
        with capped(vm, heap_kb) as handheld:
            replay(handheld, record())
            gave_in = "MemoryError" in handheld.console  # The coach says so, and plays on.
            return not gave_in and handheld.circuit.drive.saves == record().saves
    except FirmwareError as error:
        if "MemoryError" not in str(error):
            raise
        return False


def smallest(vm: Path) -> int:
    """The smallest heap that plays the tour, as does every step from there to the limit."""
    if not fits(vm, LIMIT_KB):
        return next(size for size in count(LIMIT_KB + _STEP_KB, _STEP_KB) if fits(vm, size))
    sizes = count(LIMIT_KB - _STEP_KB, -_STEP_KB)
    return next(size for size in sizes if not fits(vm, size)) + _STEP_KB


def _games(player: Player) -> Iterator[None]:
    """Plays six kinds of game in turn, and pauses on the main menu after each."""
    for number in count():
        rules = PRESETS[number % len(PRESETS)]
        secret = spell(bytes(range(rules.high, rules.high - rules.places, -1)))
        for path in (["Solo"], ["Table", "Play together"], ["Mind reader"]):
            for label in (*path, rules.name):
                player.choose(label)
            while "Is it" in player.text():
                answer(player, secret)
            play_out(player, rules)
            player.press("SELECT", "B", "B")
            yield
        player.choose("Puzzle")
        player.choose("Hard")
        play_out(player, CLASSIC0)
        player.press("B")
        yield
        for path in (["Duel", "Fair", rules.name], ["Table", "Pass and play", "Start"]):
            for label in path:
                player.choose(label)
            if "Hide a code" in player.text():
                player.press("A", "A")
            play_out(player, rules if path[0] == "Duel" else BOX3)
            player.press("A", "A")
            while "Paused" not in player.text():
                player.press("B")
            player.choose("Quit")
            player.choose("Leave")
            yield


def kept(vm: Path, games: int = 200) -> int:
    """Bytes in use after `games` games, less those after the first of each kind."""
    with capped(vm) as handheld:
        played = _games(Player(handheld))
        weights = [handheld.heap_used() for _ in islice(played, games + -games % 6)]
    return weights[-1] - weights[5]
