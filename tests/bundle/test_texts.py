"""A scene's short strings mean the same in bytecode, and are not among its names."""

import subprocess

from bullcow_host import bundle
from bullcow_host.bundle import texts
from bullcow_host.simulator.run.vm import loadable, write_tree

SCENE = """
PAIR = ("Give up", ("it's", "\\\\n"))
def shown(label="\u00e9" + "Resume", count=2):
    return {"Give up": "%d left"}[PAIR[0]] % count, f"{count} of {'Hid'}", label, PAIR, "shown"
"""
PROGRAM = {
    "code.py": b"import bullcow\n"
    b"from bullcow.scenes.pause import shown\nprint(shown(), len(shown()[2]))",
    "bullcow/__init__.py": b"KEPT = 'Resume'",
    "bullcow/scenes/pause.py": SCENE.encode(),
}


def test_only_a_passing_modules_own_strings_are_chosen():
    assert texts.chosen(PROGRAM) == {
        "bullcow/__init__.py": set(),
        "bullcow/scenes/pause.py": {"Give up", "it's", "\\n", "%d left"},
    }


def test_they_are_whole_constants(vm, tmp_path):
    def printed(name, install):
        write_tree(tmp_path / name, loadable(vm, install))
        return subprocess.check_output([vm, "code.py"], cwd=tmp_path / name, timeout=20)

    install = bundle.compiled(PROGRAM)
    assert printed("bytecode", install) == printed("source", PROGRAM)
    assert b"\5\7%d left\0" in b"".join(install.values())
