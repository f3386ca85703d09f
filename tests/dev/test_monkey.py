import pytest

from bullcow_dev import monkey
from bullcow_host import boards, bundle

BOARDS = [name for name, board in boards.supported().items() if board.KEYS]
PRESSES = 1000


def run(board_id, seed, presses, vm=False, files=None):
    with monkey.switch_on(board_id, seed, vm, files=files) as handheld:
        tester = monkey.Monkey(handheld, seed)
        tester.run(presses)
    return tester


def test_every_board_survives_and_the_keys_get_about():
    """Any edit of the game changes a seed's path, so seeds are added until little is missed."""
    scenes = set(monkey.scenes())
    events = {"hold", "chord", "overflow", "cross the wrap", "idle", "cut", "cut a save"}
    events |= {"move the cable", "matches finished", "ways home"}
    for seed in range(40):
        tester = run(BOARDS[seed % len(BOARDS)], seed, PRESSES)
        scenes -= set(tester.visits)
        events -= set(tester.events)
        if seed + 1 >= len(BOARDS) and len(scenes) <= 2 and not events:
            break
    assert len(scenes) <= 2 and not events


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
