from itertools import islice

import pytest

from bullcow_dev import monkey, tour
from bullcow_dev.hasty import HastyHandheld
from bullcow_host import boards, bundle
from bullcow_host.simulator.script.player import Player

BOARDS = [name for name, board in boards.supported().items() if board.KEYS]
PRESSES = 1000


def run(board_id, seed, presses, vm=False, files=None):
    with monkey.switch_on(board_id, seed, vm, files=files) as handheld:
        tester = monkey.Monkey(handheld, seed)
        tester.run(presses)
    return tester


def test_it_survives_in_every_scene_of_the_tour():
    """Left to itself, it would take hours to come upon them all."""
    starts, saves = {}, tour.veteran_saves()
    for walk in tour.WALKS:
        with HastyHandheld(seed=tour.SEED, saves=saves) as handheld:
            for steps, _ in enumerate(walk(Player(handheld)), 1):
                starts.setdefault(handheld.circuit.panel.scenes[-1], (saves, walk, steps))
            if handheld.circuit.panel.scenes[-1] == "menus.home":  # Later walks look back on it.
                saves = handheld.circuit.drive.saves
    events, missed = set(), set(monkey.scenes())
    for seed, (saves, walk, steps) in enumerate(starts.values()):
        with HastyHandheld(seed=tour.SEED, saves=saves) as handheld:
            list(islice(walk(Player(handheld)), steps))
            tester = monkey.Monkey(handheld, seed)
            tester.run(120)
        events |= set(tester.events)
        missed -= set(tester.visits)
    assert missed <= {"calibrate", "challenge", "decider", "link", "newer"}  # As the tour does.
    assert events >= {"hold", "chord", "overflow", "cross the wrap", "idle", "cut", "cut a save"}
    assert events >= {"tap", "type", "move the cable", "matches finished", "ways home"}


@pytest.mark.parametrize("board_id", BOARDS)
def test_every_board_survives(board_id):
    assert run(board_id, BOARDS.index(board_id), PRESSES // 2).events["ways home"]


@pytest.mark.parametrize("board_id", BOARDS)
def test_the_capped_vm_survives(vm, board_id):
    tester = run(board_id, 10 + BOARDS.index(board_id), PRESSES, vm=True)
    assert tester.visits["result"]


def test_one_seed_takes_one_path_on_both_interpreters(vm):
    assert run("pybadge", 5, 300, vm=True).trail == run("pybadge", 5, 300).trail


@pytest.mark.parametrize(
    ("path", "override", "complaint"),
    [
        ("scenes/play/pause.py", "Pause.enter = lambda *_: 1 / 0", "ZeroDivisionError"),
        ("scenes/menus/records.py", "Records.actions = lambda _: []", "do not lead to the main"),
        ("saves/encode.py", "encode = lambda _, whole=encode: whole(_)[:-1]", "this save"),
        ("device/drive.py", "wanted = lambda: False", "cannot write"),
    ],
    ids=["crash", "dead end", "bad save", "kept drive"],
)
def test_it_finds_a_planted_fault(path, override, complaint):
    source = bundle.files(stripped=False)[f"bullcow/{path}"] + override.encode()
    with pytest.raises(monkey.MonkeyError, match=complaint):
        run("pybadge", 2, 10_000, files={f"bullcow/{path}": source})


def test_the_command_reports_coverage(capsys):
    assert monkey.main(["--presses", "50", "--board", "pygamer"]) == 0
    assert "Not reached: " in capsys.readouterr().out
    with pytest.raises(SystemExit, match="2"):
        monkey.main(["--presses", "0"])
