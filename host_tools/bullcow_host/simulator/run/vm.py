"""A virtual handheld whose firmware runs on a real MicroPython or CircuitPython VM.

The VM runs the tree that `bullcow flash` writes, with a capped heap. The stand-ins reach the
same `Circuit` as on CPython, through the pipe that `standins/link.py` describes.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import IO, Any, NamedTuple

from bullcow_host import boards, bundle
from bullcow_host.bundle import compiler, imports, layout, vocabulary
from bullcow_host.bundle.strip import strip
from bullcow_host.errors import CommandError, InputError
from bullcow_host.simulator.run.controls import ENDINGS, Controls, FirmwareError, Stop
from bullcow_host.simulator.run.handheld import Files, installation
from bullcow_host.simulator.run.interpreter import STANDINS
from bullcow_host.simulator.run.watchdog import COMPLAINT, PATIENCE_S, Watchdog

_ERRORS = (OSError, ValueError, RuntimeError)
_START = "standins/start.py"
_PAST_A_POOL = 1290  # Names.


def find() -> Path | None:
    """The interpreter named by BULLCOW_VM, else `micropython` on the PATH or in .vm/bin."""
    if chosen := os.environ.get("BULLCOW_VM"):
        found = shutil.which(chosen)
        if not found:
            raise InputError(
                f"BULLCOW_VM is {chosen!r}, which is not a program.\n"
                "Set it to a MicroPython or CircuitPython interpreter, or unset it."
            )
    else:
        checkout = Path(__file__).resolve().parents[4]
        local = os.pathsep.join(str(root / ".vm" / "bin") for root in (Path.cwd(), checkout))
        found = shutil.which("micropython") or shutil.which("micropython", path=local)
    return Path(found).absolute() if found else None


def require() -> Path:
    vm = find()
    if not vm:
        raise CommandError("no VM: put conda-forge's micropython on the PATH, or set BULLCOW_VM.")
    return vm


@cache
def _lean_standins() -> dict[str, bytes]:
    """Stripped and compiled like the game, whose pool of names they share."""
    return {
        f"standins/{path.name}": strip(path.read_text(encoding="utf-8")).encode()
        for path in sorted(STANDINS.glob("*.py"))
    }


def _rom() -> bytes:
    """Names for the VM to intern with the stand-ins: those that a board has in ROM.

    There they take no room in its pools. Here they would bring on the pool after the 1,270th name
    in mid-game, so padding brings it on now.
    """
    names = vocabulary.read().spare
    padding = (f"padding {number}" for number in range(len(names), _PAST_A_POOL))
    return "\n".join((*names, *padding)).encode()


@cache
def bytecode_mark(vm: Path | str) -> bytes:
    """The first byte of the bytecode that this VM loads. The rest is the same for both."""
    asked = [str(vm), "-c", "import sys; print(sys.implementation.name)"]
    try:
        name = subprocess.run(asked, stdin=subprocess.DEVNULL, capture_output=True).stdout
    except OSError as error:
        raise CommandError(f"cannot run {vm}: {error.strerror}. Check BULLCOW_VM.") from None
    return compiler.CIRCUITPYTHON if b"circuitpython" in name else compiler.MICROPYTHON


def loadable(vm: Path | str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, with any bytecode marked as this VM's."""
    mark = bytecode_mark(vm)
    return {
        path: mark + data[1:] if path.endswith(".mpy") and data else data
        for path, data in files.items()
    }


@lru_cache(maxsize=8)
def _compiled(content: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    return compiler.compiled(dict(content))


def _installation(changes: Files, source: bool) -> dict[str, bytes]:
    """A file that `changes` loses stays in the manifest, in the form that is installed."""
    lost = {path for path, data in changes.items() if data is None}
    content = installation({path: changes[path] for path in changes.keys() - lost}, True)
    if not source:
        lost |= {imports.places(content).get(path) or compiler.bytecode_path(path) for path in lost}
        content = _compiled(tuple(content.items()))
    return {path: data for path, data in content.items() if path not in lost}


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def write_standins(home: Path, vm: Path | str) -> Path:
    """Write all that the VM needs beside a drive. Returns the path of its main program."""
    sources = _lean_standins()
    standins = compiler.modules(sources) | {_START: sources[_START], "rom.txt": _rom()}
    write_tree(home, loadable(vm, standins))
    return home / _START


class Request(NamedTuple):
    """One exchange with the VM. It calls `getenv` just before each, and just after."""

    turn: int  # The value of `turns` at the time: 0 up to the first sleep.
    name: str  # Such as "sleep" or "refresh".


class VmHandheld(Controls):
    """`heap_kb` caps the whole heap, of which the stand-ins take `standin_bytes`.

    The game runs as bytecode, as do the modules in `files`; with `source`, as `flash --source`
    installs it. `tree` is an installed drive to run in place of the bundle; it is never written,
    and its save file is not read. `wrapper` is a command that runs the VM, such as Valgrind's;
    with one, `requests` lists the exchanges of the current power-on.
    """

    def __init__(
        self,
        board_id: str | ModuleType = "pybadge",
        seed: int | None = None,
        heap_kb: int = 1024,
        wrapper: Sequence[str] = (),
        tree: Path | None = None,
        *,
        vm: Path | str | None = None,
        state: Path | str | None = None,
        strict: bool = True,
        files: Files | None = None,
        source: bool = False,
        **options: Any,
    ) -> None:
        vm = vm or require()
        files = {**bundle.for_board(boards.find(board_id)), **(files or {})}
        self.standin_bytes = 0
        self.requests: list[Request] = []
        self._recording = bool(wrapper)
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="bullcow-vm-")
        self._tree = Path(self._scratch.name, "drive")
        # A relative path, so that the heap's layout does not depend on where this is installed.
        self._home = ".."
        write_standins(Path(self._scratch.name), vm)
        # Not given as a script, whose full path the VM would keep in its heap.
        start = f"exec(open('{self._home}/{_START}').read())"
        self._command = [*wrapper, str(vm), "-X", f"heapsize={heap_kb}K", "-c", start]
        if tree:
            found = (path for path in tree.rglob("*") if path.is_file())
            installed = {path.relative_to(tree).as_posix(): path.read_bytes() for path in found}
            installed.pop(layout.SAVES, None)
        else:
            installed = _installation(files or {}, source)
        write_tree(self._tree, loadable(vm, installed))
        self._watchdog = Watchdog(self._stop)
        super().__init__(board_id, seed, state, installed, strict, **options)

    def close(self) -> None:
        super().close()
        self._watchdog.close()
        self._scratch.cleanup()

    def heap_used(self) -> int:
        """Bytes in use after a collection, the stand-ins' included."""
        if not self.running:
            raise FirmwareError("the firmware has ended, so it has no heap.")
        self._reply(1)
        used = self._serve()
        if isinstance(used, Stop):
            raise FirmwareError("the VM ended while its heap was weighed.")
        return used

    def firmware_work(self, spans: Sequence[int]) -> list[tuple[Request, int]]:
        """Each request, with the instructions that the firmware ran since the one before.

        `spans` are the counts from each `getenv` marker to the next, taken after `close`.
        They alternate between an exchange, which is left out, and the firmware.
        """
        return list(zip(self.requests[1:], spans[1::2], strict=True))

    def _start(self) -> int | Stop:
        circuit = self.circuit
        sizes = *circuit.panel.size, circuit.nvm.unit if circuit.nvm else 0
        names = " ".join(circuit.pins.names), " ".join(circuit.modules)
        arguments = [circuit.board_id, *map(str, sizes), *names, self._home]
        self.requests = []
        try:
            self._process = subprocess.Popen(
                self._command + arguments,
                cwd=self._tree,
                env={**os.environ, "MICROPYPATH": "."},  # The default holds the home folder.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise CommandError(
                f"cannot run {self._command[0]}: {error.strerror}. Check BULLCOW_VM."
            ) from None
        used = self._serve()
        if isinstance(used, Stop):
            return used
        self.standin_bytes = used
        return self._resume()

    def _resume(self) -> int | Stop:
        self._reply(0)
        return self._serve()

    def _kill(self) -> None:
        process, self._process = self._process, None
        if process:
            try:
                process.communicate(timeout=PATIENCE_S if self._recording else 2)
            except subprocess.TimeoutExpired:  # It should have left when its input closed.
                process.kill()
                process.communicate()

    def _stop(self) -> None:
        """End a VM whose firmware never sleeps, so that the read which waits for it fails."""
        assert self._process
        self.circuit.printed.append(f"\nThe {COMPLAINT}\n")
        self._process.kill()

    def _serve(self) -> int | Stop:
        with self._watchdog:
            return self._answer()

    def _answer(self) -> int | Stop:
        """Answer requests, up to one that leaves the VM waiting for us."""
        while True:
            answer, name, numbers, sent = self._receive()
            if not answer:
                self.circuit.requests[name](sent, *numbers)
                continue
            if self._recording:
                self.requests.append(Request(self.turns, name))
            if name in ("sleep", "heap"):
                return numbers[0]
            if name == "finish":
                return Stop.FINISHED
            data = bytearray(sent)
            try:
                result = self.circuit.requests[name](data, *numbers) or 0
            except ENDINGS as ending:
                return Stop.of(ending)
            except _ERRORS as error:
                kind = next(n for n, base in enumerate(_ERRORS, 1) if isinstance(error, base))
                number = getattr(error, "errno", 0)
                self._reply(number, b"" if number else str(error).encode(), kind)
            else:
                self._reply(result, b"" if data == sent else bytes(data))

    def _receive(self) -> tuple[bool, str, tuple[int, ...], bytes]:
        assert self._process and self._process.stdout
        output = self._process.stdout
        text = bytearray()
        while (byte := output.read(1)) not in (b"\xff", b""):
            text += byte
        if text:
            self.circuit.printed.append(text.decode(errors="replace").replace("\r\n", "\n"))
        answer, length, count, size = struct.unpack("<?BBI", self._take(output, 7))
        body = self._take(output, length + 8 * count + size)
        numbers = struct.unpack_from(f"<{count}q", body, length)
        return answer, body[:length].decode(), numbers, body[length + 8 * count :]

    def _take(self, output: IO[bytes], size: int) -> bytes:
        data = output.read(size)
        if len(data) < size:
            self.running = False
            last = "\n".join(self.console.splitlines()[-12:])
            raise FirmwareError(f"the VM ended early. Its last words:\n{last}")
        return data

    def _reply(self, result: int, data: bytes = b"", error: int = 0) -> None:
        assert self._process and self._process.stdin
        uptime, *inputs = self.circuit.inputs()
        numbers = error, result, len(data), uptime & 0x3FFFFFFF, *inputs
        head = struct.pack(f"<{len(numbers)}i", *numbers)
        with contextlib.suppress(OSError):  # If the VM has gone, the next read reports it.
            self._process.stdin.write(head + data)
            self._process.stdin.flush()
