"""The installed tree on a real VM, with its heap capped."""

import re
from functools import partial

import pytest

from bullcow_dev.measure import budgets, heap
from bullcow_dev.tour import SEED, tour, veteran_saves
from bullcow_host import bundle
from bullcow_host.simulator.script.player import Player
from support import UNLIKE_BOARDS
from support.static import SOURCES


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
from bullcow import loader
from bullcow.shell import loop
loader.keep_loaded()
loader.run("core.reasoner.trail")
gc.collect()
blocks, count, index = [None] * 4000, 0, 0
try:
    while True:
        blocks[count] = count, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
        count += 1
except MemoryError:
    for index in range(0, count, 2):
        blocks[index] = None
loader.unload()
blocks = None
print("loaded:", "bullcow.core.reasoner.trail" in sys.modules)
while True:
    time.sleep(1)
"""


def test_code_is_freed_in_a_heap_of_small_gaps(vm):
    with heap.capped(vm, files={"code.py": SMALL_GAPS}) as handheld:
        assert "loaded: False" in handheld.console


def test_a_coach_that_gives_in_does_not_fit(vm, monkeypatch):
    short = {
        "bullcow/scenes/coach/why.py": SOURCES["scenes/coach/why.py"].replace(
            "known = summary(proof)", "raise MemoryError"
        )
    }
    monkeypatch.setattr(heap, "capped", partial(heap.capped, files=short))
    assert not heap.fits(vm, 400)


def test_the_game_has_too_few_names_to_need_another_pool(vm):
    """The pool after the 2,550th name is one block of 16 KB or more, which a used heap lacks."""
    loader = bundle.files()["bullcow/shell/loop.py"].decode()
    counting = loader.replace("gc.collect()", "gc.collect(); __import__('micropython').qstr_info()")
    with heap.capped(vm, 400, files={"bullcow/shell/loop.py": counting}, strict=False) as handheld:
        if "qstr_info" in handheld.console:
            pytest.skip("this VM does not count its names")
        list(tour(Player(handheld)))
        assert 500 < int(re.findall(r"n_qstr=(\d+)", handheld.console)[-1]) <= 2550
