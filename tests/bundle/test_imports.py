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


def test_shared_short_names_failures_and_loading_again(vm, tmp_path):
    program = {path: text.encode() for path, text in PROGRAM.items()}
    program["code.py"] = (CODE % imports.numbers(program)["bullcow/deep/inner.py"]).encode()
    install = bundle.compiled(program)
    assert not [path for path in install if "deep" in path]
    write_tree(tmp_path, loadable(vm, install))
    done = subprocess.run([vm, "code.py"], cwd=tmp_path, capture_output=True, text=True, timeout=20)
    assert (done.stdout + done.stderr).splitlines() == [
        *("ran", f"2 [] {tmp_path}", "ZeroDivisionError", "ImportError", "True", "ran", "False")
    ]
