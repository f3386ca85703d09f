import gc
import os

import pytest
from hypothesis import settings

from bullcow_dev import tour
from bullcow_dev.hasty import HastyHandheld
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.run.vm import VmHandheld, find
from bullcow_host.simulator.script.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_configure():
    """Give each worker a core. A handheld's two sides take turns, which is slow across cores."""
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


def pytest_collection_finish():
    """Each power-on leaves cycles to collect. Spare the collector all that is loaded by now."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def vm():
    """The path of a MicroPython or CircuitPython interpreter."""
    path = find()
    if not path:
        missing = "no VM: put conda-forge's micropython on the PATH, or set BULLCOW_VM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    return path


@pytest.fixture(scope="session")
def toured():
    """The PyBadge after the tour, and each state's description by its name."""
    with HastyHandheld(seed=tour.SEED, saves=tour.veteran_saves()) as handheld:
        return handheld, {name: handheld.describe() for name in tour.tour(Player(handheld))}


@pytest.fixture
def switch_on():
    """Starts a virtual handheld, chooses `labels` from its menus, and returns its player."""
    handhelds = []

    def start(*labels, board="pybadge", seed=1, **options):
        handhelds.append(Handheld(board, seed, **options))
        player = Player(handhelds[-1])
        for label in labels:
            player.choose(label)
        return player

    yield start
    for handheld in handhelds:
        handheld.close()


@pytest.fixture(params=["cpython", "vm"])
def run_program(request):
    """Starts a handheld whose code.py is `source`, with the game's modules at hand."""
    started = []

    def start(source, board="pybadge", **options):
        head = "import sys, time\nsys.path.insert(0, 'bullcow/lib')\nimport bullcow\n"
        files = {"code.py": head + source}
        if request.param == "vm":
            options["vm"] = request.getfixturevalue("vm")
        kind = VmHandheld if request.param == "vm" else Handheld
        started.append(kind(board, files=files, **options))
        return started[-1]

    yield start
    for handheld in started:
        handheld.close()
