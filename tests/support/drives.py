"""Folders that stand in for CIRCUITPY drives, and small games to put on them."""

import os

import pytest
from serial.tools import list_ports

from bullcow_host import boards, bundle
from bullcow_host.bundle import choices, layout
from bullcow_host.cli import main
from bullcow_host.flash import drives

UID = "0123456789ABCDEF0123456789ABCDEF"


def boot_out(board="pybadge", version="10.2.1", uid=UID):
    return (
        f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:{uid}\r\n"
    ).encode()


def fill(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
    return root


def make_drive(root, files=None, **identity):
    return fill(root, {"boot_out.txt": boot_out(**identity)} | (files or {}))


def snapshot(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def small_game(files):
    """An install with the real launcher and these files under bullcow/."""
    real = bundle.files()
    content = {path: real[path] for path in (layout.LAUNCHER, layout.MARKER)}
    return bundle.with_manifest(content | {f"bullcow/{path}": data for path, data in files.items()})


def as_source(board="pybadge"):
    """What `bullcow flash --source` writes. With no board, what `--zip` holds."""
    return choices.applied(bundle.files(), False, board and boards.find(board))


def installed(board="pybadge"):
    """What a plain `bullcow flash` writes."""
    return bundle.compiled(as_source(board))


@pytest.fixture
def isolated(monkeypatch):
    """Hide this machine's drives and ports, and do not wait for its disk."""
    monkeypatch.setattr(drives.psutil, "disk_partitions", lambda all: [])
    monkeypatch.setattr(drives, "_CHROME_OS", drives.Path(os.devnull))
    monkeypatch.setattr(list_ports, "comports", list)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def bullcow(capsys, *words):
    """Run the command. Returns its status, output and errors."""
    status = main([str(word) for word in words])
    return status, *capsys.readouterr()
