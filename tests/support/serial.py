"""A board on a pty: a real VM and its real REPL, under an imitation of CircuitPython's supervisor.

As on a board, Ctrl-C stops code.py and discards the input behind it, the next key only
opens the prompt, and Ctrl-D runs code.py again.
"""

import os
import re
import select
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from bullcow_host.flash import console
from bullcow_host.simulator.run.controls import FirmwareError
from bullcow_host.simulator.run.vm import VmHandheld, write_standins
from support.drives import UID

termios = pytest.importorskip("termios", reason="needs a pty")
tty = pytest.importorskip("tty")

TITLE = b"\x1b]0;\xf0\x9f\x90\x8dcode.py | 10.2.1\x1b\\"


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr(console, "PROMPT_TIMEOUT", 0.3)
    monkeypatch.setattr(console, "READ_TIMEOUT", 0.3)
    monkeypatch.setattr(console, "ATTEMPTS", 40)


class SerialBoard:
    """`command` starts a VM on the drive at `root`; `setup` is code that makes it a board."""

    def __init__(self, command, root, setup):
        self.command, self.root, self.setup = command, root, setup
        self.starts = 0
        self.running = False  # Whether code.py is.
        self.safe_mode = False
        self.lag = 0  # Seconds before it acts on what it is sent.
        self._host, self._port = os.openpty()
        tty.setraw(self._port)
        os.set_blocking(self._host, False)
        self.port = os.ttyname(self._port)
        self._process = self._terminal = None
        # From its fork to its exec a new VM shares this process's files. If the flasher has the
        # port open at the fork, the port stays locked until then, though the flasher closes it.
        self.spawning = threading.Lock()
        self._closing = False
        self._run_code()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def unplug(self):
        if not self._closing:
            self._closing = True
            self._thread.join()
            self._end_process()
            os.close(self._host)
            os.close(self._port)

    def _run_code(self):
        self.starts += 1
        if self.safe_mode:
            self._send(b"Running in safe mode! Not running saved code.\n")
        else:
            self._send(TITLE + b"code.py output:\n")
            self.running = True
            self._spawn("-c", f"{self.setup}\nexec(open('code.py').read())")

    def _spawn(self, *arguments):
        self._terminal, theirs = os.openpty()
        tty.setraw(theirs)
        # The VM clears this flag while it reads a line, so it tells when Ctrl-C is a signal.
        mode = termios.tcgetattr(theirs)
        mode[tty.LFLAG] |= termios.ISIG
        termios.tcsetattr(theirs, termios.TCSANOW, mode)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        with self.spawning:
            self._process = self._launch([*self.command, *arguments], cwd=self.root, **streams)
        os.close(theirs)

    def _launch(self, command, **options):
        return subprocess.Popen(command, **options)

    def _end_process(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            os.close(self._terminal)
        self._process = self._terminal = None

    def _serve(self):
        while not self._closing:
            sources = [self._host] + ([self._terminal] if self._process else [])
            ready = select.select(sources, [], [], 0.02)[0]
            if self._terminal in ready:
                self._from_vm()
            elif ready:
                time.sleep(self.lag)
                self._from_host(os.read(self._host, 4096))

    def _from_vm(self):
        try:
            output = os.read(self._terminal, 4096)
        except OSError:
            output = b""
        self._send(output)
        if not output:
            self._end_process()
            if self.running:
                self.running = False
                self._send(b"\nCode done running.\n\nPress any key to enter the REPL.\n")
            else:
                self._soft_reboot()

    def _from_host(self, keys):
        if not self._process:
            if keys.startswith(b"\x04"):
                self._soft_reboot()
            else:
                self._spawn("-i", "-c", self.setup)
        elif b"\x03" in keys and termios.tcgetattr(self._terminal)[tty.LFLAG] & termios.ISIG:
            self._process.send_signal(signal.SIGINT)
        elif not self.running:
            os.write(self._terminal, keys)

    def _soft_reboot(self):
        self._send(b"soft reboot\n")
        self._run_code()

    def _send(self, output):
        # A lone \r ends a read that was cut short; its \n is still to come.
        output = re.sub(rb"\r*\n", b"\r\n", output.rstrip(b"\r"))
        while output and select.select([], [self._host], [], 1)[1]:
            output = output[os.write(self._host, output) :]


# Runs the simulator's start.py with an empty code.py, and with its link on two pipes, since
# the REPL needs standard input and output. Adds what only the prompt asks for.
STANDIN_SETUP = """
import binascii, builtins, io, sys, time
def prepare(real_open, ticks):
    swaps = {{0: PIPES[0], 1: PIPES[1], "code.py": "/dev/null"}}
    builtins.open = lambda path, mode="r": real_open(swaps.pop(path, path), mode)
    sys.argv[:] = {arguments!r}
    with real_open(sys.argv[0]) as file:
        exec(file.read(), {{}})
    class cpu: uid = binascii.unhexlify("{uid}")
    sys.modules["microcontroller"].cpu = cpu
    sys.modules["supervisor"].ticks_ms = lambda: ticks() & 0x1FFFFFFF
prepare(open, time.ticks_ms)
"""


class Wires(VmHandheld):
    """Answers the stand-ins of a VM that someone else has started, in real time."""

    def __init__(self, circuit, requests, replies):
        self.circuit = circuit
        self._recording = False
        self._process = SimpleNamespace(stdout=requests, stdin=replies)

    def serve(self):
        with suppress(FirmwareError, OSError), self._process.stdout, self._process.stdin:
            while True:
                answer = self._answer()
                if isinstance(answer, int) and answer < 100:  # A sleep, not the heap's size.
                    time.sleep(answer / 1000)
                    self.circuit.supply.now += answer
                self._reply(0)


class SimulatedBoard(SerialBoard):
    """Has the simulator's hardware too, so the real game runs. Its saves are the circuit's."""

    def __init__(self, vm, root, circuit):
        self.circuit = circuit
        self._wires = None
        sizes = *circuit.panel.size, circuit.nvm.unit if circuit.nvm else 0
        self._home = tempfile.TemporaryDirectory()
        arguments = [write_standins(Path(self._home.name), vm), circuit.board_id, *sizes]
        arguments += [" ".join(circuit.pins.names), " ".join(circuit.modules), self._home.name]
        setup = STANDIN_SETUP.format(arguments=[str(word) for word in arguments], uid=UID)
        super().__init__([vm, "-X", "heapsize=512K"], root, setup)

    def unplug(self):
        super().unplug()
        self._home.cleanup()

    def _launch(self, command, **options):
        (their_input, replies), (requests, their_output) = os.pipe(), os.pipe()
        pipes = their_input, their_output
        command[-1] = f"PIPES = {pipes}\n{command[-1]}"
        process = subprocess.Popen(command, pass_fds=pipes, **options)
        for end in pipes:
            os.close(end)
        self.circuit.power_on()
        wires = Wires(self.circuit, os.fdopen(requests, "rb"), os.fdopen(replies, "wb"))
        self._wires = threading.Thread(target=wires.serve)
        self._wires.start()
        return process

    def _end_process(self):
        super()._end_process()
        if self._wires:
            self._wires.join()
