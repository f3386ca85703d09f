"""A board on a pty: a real VM and its real REPL, under an imitation of CircuitPython's supervisor.

As on a board, Ctrl-C stops code.py and discards the input behind it, the next key only
opens the prompt, and Ctrl-D runs code.py again.
"""

import os
import re
import select
import signal
import subprocess
import threading

import pytest

termios = pytest.importorskip("termios", reason="needs a pty")
tty = pytest.importorskip("tty")

TITLE = b"\x1b]0;\xf0\x9f\x90\x8dcode.py | 10.2.1\x1b\\"


class SerialBoard:
    """`command` starts a VM on the drive at `root`; `setup` is code that makes it a board."""

    def __init__(self, command, root, setup):
        self.command, self.root, self.setup = command, root, setup
        self.starts = 0
        self.running = False  # Whether code.py is.
        self.safe_mode = False
        self._host, self._port = os.openpty()
        tty.setraw(self._port)
        os.set_blocking(self._host, False)
        self.port = os.ttyname(self._port)
        self._process = self._terminal = None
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
        self._process = subprocess.Popen([*self.command, *arguments], cwd=self.root, **streams)
        os.close(theirs)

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
