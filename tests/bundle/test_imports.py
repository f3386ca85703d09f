"""Imports behave as ever under `quick_import`, on a real VM."""

import subprocess

from bullcow_host import bundle
from bullcow_host.bundle import imports
from bullcow_host.simulator.run.vm import loadable, write_tree

CODE = """
import os, sys, bullcow
sys.path.append("lib")
from bullcow.a00 import depth
from bullcow.deep.inner import thing
print(depth, sorted(name for name in sys.modules if name in list("0123456789abcdef")), sys.path[0])
for name in ("bullcow.broken", "bullcow.absent"):
    try:
        __import__(name)
    except Exception as error:
        print(type(error).__name__)
print(os.getcwd() == sys.path[0])
del sys.modules[%r]
print(__import__("bullcow.deep.inner", None, None, ("thing",)).thing is thing)
"""
PROGRAM = {
    "bullcow/__init__.py": "",
    # Each of these imports a module that has the same short name, in the next folder.
    **{
        f"bullcow/a{n:02}.py": f"from bullcow import a{n + 16:02} as last\ndepth = last.depth + 1"
        for n in range(16)
    },
    **{f"bullcow/a{n:02}.py": "depth = 1" for n in range(16, 32)},
    "bullcow/deep/__init__.py": "",
    "bullcow/deep/inner.py": "import library\nprint('ran')\nthing = []",
    "lib/library.py": "",  # It is found by a relative path.
    "bullcow/broken.py": "from bullcow.deep import inner\n1 / 0",
}


def printed(vm, folder, program):
    install = bundle.compiled({path: text.encode() for path, text in program.items()})
    assert not [path for path in install if "deep" in path]
    write_tree(folder, loadable(vm, install))
    done = subprocess.run([vm, "code.py"], cwd=folder, capture_output=True, text=True, timeout=20)
    return (done.stdout + done.stderr).splitlines()


def test_shared_short_names_failures_and_loading_again(vm, tmp_path):
    code = CODE % imports.numbers(PROGRAM)["bullcow/deep/inner.py"]
    assert printed(vm, tmp_path, PROGRAM | {"code.py": code}) == [
        *("ran", f"2 [] {tmp_path}", "ZeroDivisionError", "ImportError", "True", "ran", "False")
    ]


def test_what_the_loop_needs_loads_once_and_leaves_the_table(vm, tmp_path):
    code = """
import sys, bullcow
sys.path.append("lib")
from bullcow.shell.loop import thing
from bullcow.a16 import depth
print(len([key for key in sys.modules if isinstance(key, int)]))
from bullcow.deep.inner import thing as again
print(again is thing)
"""
    loop = {"bullcow/shell/loop.py": "from bullcow.deep.inner import thing", "code.py": code}
    assert printed(vm, tmp_path, PROGRAM | loop) == ["ran", "1", "True"]
