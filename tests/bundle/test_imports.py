"""Imports behave as ever under `quick_import`, on a real VM."""

import subprocess

from bullcow_host import bundle
from bullcow_host.simulator.run.vm import loadable, write_tree

CODE = """
import sys
from bullcow.first import second_of
from bullcow.deep import inner
import bullcow.deep.inner
print(second_of(), inner is bullcow.deep.inner is sys.modules["bullcow.deep.inner"])
for name in ("bullcow.broken", "bullcow.absent"):
    try:
        __import__(name)
    except Exception as error:
        print(type(error).__name__, name in sys.modules)
del sys.modules["bullcow.deep.inner"]
import bullcow.deep.inner
print(inner is bullcow.deep.inner, sys.modules["bullcow.quick_import"]._depth)
"""
PROGRAM = {
    "code.py": CODE,
    "bullcow/__init__.py": "",
    "bullcow/first.py": "from bullcow import second\ndef second_of(): return second.first.__name__",
    "bullcow/second.py": "import bullcow.first, sys\nfirst = sys.modules['bullcow.first']",
    "bullcow/deep/__init__.py": "",
    "bullcow/deep/inner.py": "print('ran')",
    "bullcow/broken.py": "import bullcow.deep.inner\n1 / 0",
}


def test_cycles_packages_failures_and_loading_again(vm, tmp_path):
    install = bundle.compiled({path: text.encode() for path, text in PROGRAM.items()})
    write_tree(tmp_path, loadable(vm, install))
    done = subprocess.run([vm, "code.py"], cwd=tmp_path, capture_output=True, text=True, timeout=20)
    assert (done.stdout + done.stderr).splitlines() == [
        *("ran", "bullcow.first True", "ZeroDivisionError False", "ImportError False"),
        *("ran", "False 0"),
    ]
