"""Runs a board's programs inside this process, with modules and built-ins of their own.

An `Interpreter` lasts for one power-on. Used alone, it runs in the caller's thread:

    circuit = Circuit(installed=bundle.files(stripped=False))
    store = Interpreter(circuit).load("bullcow.device.storage").Store()
    store.load()
    circuit.supply.cut_after(12)
    store.save(b"payload", False)  # Raises PowerCut.
    circuit.power_on()  # And go on with a new Interpreter.
"""

from __future__ import annotations
import __future__

import builtins
import errno
import importlib
import io
import linecache
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import IO, Any

from bullcow_host.simulator.board.chips import PowerCut
from bullcow_host.simulator.board.circuit import Circuit, Reset

STANDINS = Path(__file__).parents[1] / "board" / "standins"
# A board has these too, and CPython's own serve.
_SHARED = frozenset(
    (
        "__future__",
        "array",
        "binascii",
        "collections",
        "errno",
        "io",
        "json",
        "math",
        "re",
        "struct",
    )
)


class Link:
    """Takes the place of `standins.link`, with plain calls."""

    def __init__(self, circuit: Circuit, sleep: Callable[[int], object] | None) -> None:
        self.BOARD_ID = circuit.board_id
        self.WIDTH, self.HEIGHT = circuit.panel.size
        self.NVM_SIZE = circuit.nvm.unit if circuit.nvm else 0
        self.PINS = circuit.pins.names
        self.alive = True
        self._circuit = circuit
        self._run = circuit.runs
        self._sleep = sleep
        self._inputs: tuple[int, ...] = ()  # From waking, up to the first request.

    def _check(self) -> None:
        if not (self.alive and self._circuit.supply.on and self._run == self._circuit.runs):
            raise PowerCut

    @property
    def inputs(self) -> tuple[int, ...]:
        return self._inputs or self._circuit.inputs()

    def leave(self) -> None:
        """Only a VM counts instructions."""

    def ask(self, name: str, data: bytes | bytearray = b"", *numbers: int) -> int:
        self._check()
        self._inputs = ()
        try:
            return self._circuit.requests[name](data, *numbers) or 0
        except Reset:
            self.alive = False  # So that its `finally` blocks do nothing.
            raise

    tell = ask

    def sleep(self, milliseconds: int) -> None:
        self._check()
        if self._sleep:
            self._inputs = ()
            self._sleep(milliseconds)
            self._inputs = self._circuit.inputs()
        else:
            self._circuit.supply.now += milliseconds
            self._circuit.drive.tick()
        self._check()

    def print(self, *values: object, file: IO[str] | None = None, **options: Any) -> None:
        self._check()
        text = io.StringIO()
        print(*values, file=file or text, **options)
        self._circuit.printed.append(text.getvalue())

    def print_exception(self, error: BaseException) -> None:
        installed = self._circuit.drive.installed
        lines = ["Traceback (most recent call last):\n"]
        for frame, number in traceback.walk_tb(error.__traceback__):
            path, function = frame.f_code.co_filename, frame.f_code.co_name
            if path != __file__:
                source = installed[path].decode().splitlines() if path in installed else None
                line = source[number - 1] if source else linecache.getline(path, number)
                lines.append(f'  File "{path}", line {number}, in {function}\n    {line.strip()}\n')
        self.ask("fault_begins")
        self.print(*lines, *traceback.format_exception_only(error), sep="", end="")
        self.ask("fault_ends")

    def _content(self, path: str) -> bytes:
        if path not in self._circuit.drive.installed:
            raise OSError(errno.ENOENT, "No such file/directory")
        return self._circuit.drive.installed[path]

    def open_installed(self, path: str, mode: str) -> IO[Any]:
        content = self._content(path)
        return io.BytesIO(content) if "b" in mode else io.StringIO(content.decode())

    def stat(self, path: str) -> tuple[int, ...]:
        installed = self._circuit.drive.installed
        if path not in installed and any(name.startswith(path + "/") for name in installed):
            return (0x4000,) + (0,) * 9
        return (0x8000, 0, 0, 0, 0, 0, len(self._content(path)), 0, 0, 0)


class Interpreter:
    def __init__(self, circuit: Circuit, sleep: Callable[[int], object] | None = None) -> None:
        self.link = Link(circuit, sleep)
        self.modules: dict[str, Any] = {}  # The firmware's `sys.modules`.
        self._circuit = circuit
        self._path = ["", "/", "/lib"]
        self._standins: dict[str, Any] = {"link": self.link}
        self._builtins = vars(builtins) | {"__import__": self._import, "print": self.link.print}
        self._native = {
            # CPython collects by itself.
            "gc": SimpleNamespace(**dict.fromkeys(("collect", "disable", "enable"), lambda: None)),
            "micropython": SimpleNamespace(const=lambda value: value),
            "sys": SimpleNamespace(
                modules=self.modules,
                path=self._path,
                exit=sys.exit,
                implementation=SimpleNamespace(
                    name="circuitpython", version=(circuit.version, 0, 0, "")
                ),
            ),
        }
        self._native["sys"].stdin = self._standin("console").stdin
        self._builtins["open"] = self._standin("files").open

    def run(self, path: str) -> None:
        """Run an installed file as the main program."""
        code = _compile(self._circuit.drive.installed[path], path)
        exec(code, {"__name__": "__main__", "__file__": path, "__builtins__": self._builtins})

    def load(self, name: str) -> Any:
        """Import a module as the firmware would."""
        if name in self.modules:
            return self.modules[name]
        if name in self._native:
            return self._native[name]
        if name in self._circuit.modules:
            return self._standin(name)
        if name in _SHARED:
            return importlib.import_module(name)
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:  # Its package imported it.
            return self.modules[name]
        folders = [getattr(parent, "__path__", "?")] if package else self._path
        for folder in folders:
            stem = f"{folder}/{leaf}".lstrip("/")
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if path in self._circuit.drive.installed:
                    module = self._execute(name, path)
                    if parent:
                        setattr(parent, leaf, module)
                    return module
        raise ImportError(f"no module named '{name}'", name=name)

    def _execute(self, name: str, path: str) -> ModuleType:
        module = self.modules[name] = ModuleType(name)
        vars(module).update(__file__=path, __builtins__=self._builtins)
        if path.endswith("/__init__.py"):
            vars(module)["__path__"] = path.removesuffix("/__init__.py")
        try:
            exec(_compile(self._circuit.drive.installed[path], path), vars(module))
        except BaseException:
            self.modules.pop(name, None)
            raise
        return module

    def _standin(self, name: str) -> Any:
        if name not in self._standins:
            module = self._standins[name] = ModuleType(name)
            vars(module).update(__package__="standins", __builtins__=self._builtins)
            exec(_standin_code(name), vars(module))
        return self._standins[name]

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _: object = None,
        names: Sequence[str] | None = None,
        level: int = 0,
    ) -> Any:
        if level and scope:
            if scope.get("__package__") == "standins":
                return self._standin(name) if name else SimpleNamespace(link=self.link)
            parts = scope["__name__"].split(".")
            kept = len(parts) - level + ("__path__" in scope)
            name = ".".join(parts[:kept] + ([name] if name else []))
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for item in names:
            if item != "*" and not hasattr(module, item):
                # Left to itself, CPython would look for the name among the host's modules.
                if not hasattr(module, "__path__"):
                    raise ImportError(f"can't import name {item}")
                setattr(module, item, self.load(f"{name}.{item}"))
        return module


@lru_cache(maxsize=512)
def _compile(source: bytes, path: str) -> CodeType:
    # A board never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source, path, "exec", flags, dont_inherit=True)
    return code


@cache
def _standin_code(name: str) -> CodeType:
    path = STANDINS / f"{name}.py"
    return _compile(path.read_bytes(), str(path))
