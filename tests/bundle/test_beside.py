"""The launcher of `flash --beside`, on the VM with a stand-in for the game."""

import subprocess

import pytest

from bullcow_host.bundle import choices, layout
from support.drives import fill, small_game

GAME = {
    "shell/start.py": b"def run(exit=None):\n    print('playing')\n    exit and exit()",
    "device/power.py": b"def restart(): print('reset')",
}
SUPERVISOR = b"def set_next_code_file(path): print(path)\ndef reload(): print('reload')"


@pytest.mark.parametrize(
    ("beside", "arguments", "printed"),
    [
        (False, [layout.LAUNCHER], ["playing"]),
        (True, [layout.BESIDE], ["playing", "reset"]),
        (True, ["-c", "import play_bullcow"], [f"/{layout.BESIDE}", "reload"]),
    ],
)
def test_each_way_to_start(vm, tmp_path, beside, arguments, printed):
    built_in = {"board.py": b"", "supervisor.py": SUPERVISOR}
    fill(tmp_path, choices.applied(small_game(GAME), beside, None) | built_in)
    done = subprocess.run([vm, *arguments], cwd=tmp_path, capture_output=True, timeout=20)
    assert done.stdout.decode().split() == printed
