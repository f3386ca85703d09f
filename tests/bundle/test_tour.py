"""The flow tests and `bullcow play` run the source as written. A board runs it rewritten."""

import re

import pytest

from bullcow_dev.tour import SEED, tour, veteran_saves
from bullcow_host import bundle
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.run.vm import VmHandheld
from bullcow_host.simulator.script.player import Player


def drawn(picture):
    """All that decides the pixels. Painting them would take most of the time."""
    return [(layer, picture.grids[name].sheet) for name, layer in picture.layers.items()]


def states(handheld):
    with handheld:
        player, circuit = Player(handheld), handheld.circuit
        return [
            (name, player.text(), drawn(circuit.panel.picture), circuit.drive.saves)
            for name in tour(player)
        ]


@pytest.fixture(scope="module")
def as_written():
    return states(Handheld(seed=SEED, saves=veteran_saves()))


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_what_flash_installs_shows_and_saves_the_same(vm, as_written, source):
    found = states(VmHandheld(seed=SEED, saves=veteran_saves(), source=source))
    assert len(found) == len(as_written) > 50
    assert [old[0] for old, new in zip(as_written, found, strict=True) if old != new] == []


def test_a_traceback_from_bytecode_names_the_line_as_written(vm):
    path = "bullcow/core/game/rules.py"
    lines = bundle.files(stripped=False)[path].decode().splitlines()
    failing = "import bullcow\nfrom bullcow.core.game.rules import score\nscore(None, None)"
    with VmHandheld(files={"code.py": failing}, strict=False) as handheld:
        number = int(
            re.search(
                r'"bullcow/core/game/rules.mpy", line (\d+), in score',
                bundle.restored(handheld.console),
            )[1]
        )
    assert [line for line in lines[:number] if line.startswith("def ")][-1].startswith("def score(")
    assert "secret" in lines[number - 1] or "guess" in lines[number - 1]
