"""A VM's main program: puts the stand-ins in place, then runs code.py as a board would."""

import builtins
import gc
import sys


class Future:
    annotations = None


class System:
    """`sys` with another `stdin`, since the VM's own is the link and cannot be replaced."""

    def __init__(self, stdin: object) -> None:
        self.stdin = stdin

    def __getattr__(self, name: str) -> object:
        return getattr(sys, name)


sys.path[:] = [sys.argv[7]]
sys.modules["__future__"] = Future  # type: ignore[assignment]
with open(sys.argv[7] + "/rom.txt") as rom:  # `vm._rom` says why these are interned.
    for name in rom:
        hasattr(sys, name.strip())
        gc.collect()  # Or the names would lie scattered, and leave no large piece of the heap.
standins = __import__("standins.files")
link = standins.link
__import__("standins.console")
names = sys.argv[6].split()
for name in names:
    gc.collect()  # So that the stand-ins lie together, and do not break up the firmware's heap.
    __import__("standins." + name)
for name in names:
    sys.modules[name] = getattr(standins, name)
for name in list(sys.modules):
    if name.startswith("standins"):
        del sys.modules[name]
sys.modules["sys"] = System(standins.console.stdin)  # type: ignore[assignment]
builtins.open = standins.files.open
sys.path[:] = ["", "lib"]
link.report_heap()
try:
    with link.open_installed("code.py") as file:
        code = compile(file.read(), "code.py", "exec")
    exec(code, {"__name__": "__main__"})
except Exception as error:
    link.print_exception(error)
link.ask("finish")
