"""The installed tree on a real VM, with its heap capped."""

from functools import partial

import pytest

from bullcow_dev.emulator.walks import classic
from bullcow_dev.measure import budgets, heap
from bullcow_dev.tour import SEED, tour, veteran_saves
from bullcow_host import bundle
from bullcow_host.bundle import bytecode, vocabulary
from bullcow_host.simulator.script.player import Player
from support import UNLIKE_BOARDS


@pytest.mark.parametrize("board", UNLIKE_BOARDS)
def test_the_tour_reads_the_same_as_on_cpython(vm, switch_on, board):
    player = switch_on(board=board, seed=SEED, saves=veteran_saves())
    expected = [(name, player.text()) for name in tour(player)]
    with heap.capped(vm, heap.limit_kb(board), board) as handheld:
        on_vm = Player(handheld)
        assert [(name, on_vm.text()) for name in tour(on_vm)] == expected
        assert handheld.circuit.drive.saves == player.handheld.circuit.drive.saves


def test_a_missed_budget_fails(capsys):
    rows = [budgets.Row("Met", 2, 2, "million"), budgets.Row("Not met", 2.01, 2, "million")]
    assert (budgets.report(rows[:1]), budgets.report(rows)) == (0, 1)
    assert capsys.readouterr().out.count("MISSED") == 1


def test_too_small_a_heap_is_noticed(vm):
    assert not heap.fits(vm, 50)


SMALL_GAPS = """
import gc, sys, time
sys.path.insert(0, "bullcow/lib")
import bullcow
from bullcow.loader import keep_loaded, loaded, run, unload
from bullcow.shell.loop import Loop
keep_loaded()
run("core.reasoner.trail")
gc.collect()
blocks, count, index = [None] * 4000, 0, 0
try:
    while True:
        blocks[count] = count, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
        count += 1
except MemoryError:
    for index in range(0, count, 2):
        blocks[index] = None
unload([])
blocks = None
print("loaded:", bool(loaded()))
while True:
    time.sleep(1)
"""


def test_code_is_freed_in_a_heap_of_small_gaps(vm):
    with heap.capped(vm, files={"code.py": SMALL_GAPS}) as handheld:
        assert "loaded: False" in handheld.console


def test_a_coach_that_gives_in_does_not_fit(vm, monkeypatch):
    short = {"bullcow/core/solver/review.py": "raise MemoryError"}
    monkeypatch.setattr(heap, "record", partial(heap.record, "pybadge", (classic,)))
    assert heap.fits(vm, 400)
    monkeypatch.setattr(heap, "capped", partial(heap.capped, files=short))
    assert not heap.fits(vm, 400)


def test_the_game_has_too_few_names_to_need_a_large_pool_early():
    """One of 4 KB would come after 620 names, and libraries and board files bring some."""
    found = set()

    class Noting(dict):
        def get(self, name, default):
            found.add(name)
            return default

    for path, content in bundle.compiled(bundle.files()).items():
        if path.endswith(".mpy") and "/lib/" not in path:
            bytecode.renamed(content, Noting())
    assert 300 < len(found - vocabulary.read().every) <= 450
