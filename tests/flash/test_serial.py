"""`bullcow flash` with a serial port: the real mpremote, over a pty, against the VM."""

import os
import time
from textwrap import indent
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from bullcow_host import bundle
from bullcow_host.bundle import layout
from bullcow_host.flash import command, console, ports
from bullcow_host.flash.drives import Drive
from bullcow_host.flash.volume import Volume
from support.drives import UID, bullcow, fill, isolated, make_drive, small_game, snapshot  # noqa: F401
from support.serial import SerialBoard, quick_retries  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated", "quick_retries")

IDLE = "import time\nwhile True: time.sleep(0.01)\n"
SETUP = f"""
import binascii, sys
class board: board_id = "pybadge"
class microcontroller:
    class cpu: uid = binascii.unhexlify("{UID}")
    nvm = None
sys.modules.update(board=board, microcontroller=microcontroller)
"""


def game(first_line):
    main = "def run():\n" + indent(f"{first_line}\n{IDLE}", "    ")
    return small_game(
        {"__init__.py": b"", "shell/__init__.py": b"", "shell/start.py": main.encode()}
    )


@pytest.fixture
def board(vm, tmp_path, monkeypatch):
    use_game(monkeypatch, game("print('bullcow 1 ready')"))
    board = SerialBoard([vm], make_drive(tmp_path / "drive", {"code.py": IDLE.encode()}), SETUP)
    yield board
    board.unplug()


@pytest.fixture
def flash(capsys, board):
    return lambda *words: bullcow(
        capsys, "flash", "--drive", board.root, "--port", board.port, *(words or ["--source"])
    )


def use_game(monkeypatch, content):
    monkeypatch.setattr(bundle, "files", lambda: content)


def after_each_step(monkeypatch, action):
    apply = Volume.apply
    monkeypatch.setattr(Volume, "apply", lambda volume, step: (apply(volume, step), action(step)))


def restarted(board):
    for _ in range(500):
        if board.starts > 1:
            return True
        time.sleep(0.01)
    return False


def usb(device, serial_number=UID, pid=0x8034, interface=None, location="1-1:1.0"):
    return SimpleNamespace(vid=0x239A, **locals())


def test_stops_copies_checks_and_restarts(board, capsys, monkeypatch):
    monkeypatch.setattr(list_ports, "comports", lambda: [usb(board.port)])
    running = []
    after_each_step(monkeypatch, lambda step: running.append(board.running))
    status, output, _ = bullcow(capsys, "flash", "--drive", board.root, "--source")
    assert status == 0
    assert set(running) == {False}
    assert "The board reads all 6 files correctly" in output
    assert "The game is running" in output
    assert (board.starts, board.running) == (2, True)


def test_shows_the_traceback_of_a_game_that_fails(flash, monkeypatch):
    use_game(monkeypatch, game("raise MemoryError('no room')"))
    status, _, errors = flash()
    assert status == 1
    assert 'bullcow/shell/start.py", line 2, in run\nMemoryError: no room\n' in errors
    assert "\x1b" not in errors


def test_reports_a_game_that_never_comes_up(flash, monkeypatch):
    use_game(monkeypatch, game("pass"))
    monkeypatch.setattr(console, "START_TIMEOUT", 0.2)
    status, _, errors = flash()
    assert (status, "did not start" in errors) == (1, True)


def test_reports_safe_mode(flash, board):
    board.safe_mode = True
    status, _, errors = flash()
    assert (status, "safe mode" in errors) == (1, True)


@pytest.mark.parametrize("arrives", [True, False])
def test_a_write_that_the_computer_holds_back(flash, board, monkeypatch, arrives):
    path = "bullcow/shell/start.py"
    content = bundle.files()[path]
    late = SimpleNamespace(sleep=lambda _: arrives and fill(board.root, {path: content}))
    monkeypatch.setattr(command, "time", late)
    after_each_step(
        monkeypatch, lambda s: s.path == path and fill(board.root, {path: content[::-1]})
    )
    status, output, errors = flash()
    assert f"Waiting for the board to receive {path}" in output
    assert status == (0 if arrives else 1)
    assert arrives or f"reads something else for {path}" in errors


def test_a_failed_copy_leaves_the_notice_on_the_screen(flash, board, monkeypatch):
    after_each_step(
        monkeypatch, lambda step: step.path == "bullcow/shell/start.py" and os.close(-1)
    )
    assert flash()[0] == 1
    assert restarted(board)
    with board.spawning:
        link = console.Console(board.port)
    with link:
        link.stop()
        start = link.restart()
    assert not start.ready
    assert "flash again" in start.output


def test_the_port_is_closed_even_if_the_restart_is_interrupted(board, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(console.Console, "reload", interrupt)
    with pytest.raises(KeyboardInterrupt), console.Console(board.port) as link:
        link.stop()
    with board.spawning, console.Console(board.port):
        assert not board.running


def test_uninstall_starts_the_restored_program(flash, board):
    assert flash()[0] == 0
    board.starts = 1
    assert flash("--uninstall")[0] == 0
    assert restarted(board)
    assert (board.root / "code.py").read_text() == IDLE


def test_refuses_the_port_of_another_board(flash, board):
    before = snapshot(make_drive(board.root, uid="F" * 32))
    status, _, errors = flash()
    assert (status, "different boards" in errors) == (2, True)
    assert snapshot(board.root) == before
    assert restarted(board)


def test_a_cable_pulled_after_the_copy(flash, board, monkeypatch):
    after_each_step(monkeypatch, lambda step: step.path == layout.MANIFEST and board.unplug())
    status, _, errors = flash()
    assert (status, "stopped answering" in errors) == (1, True)


def test_a_dry_run_leaves_the_board_running(flash, board):
    assert flash("--dry-run")[0] == 0
    assert (board.starts, board.running) == (1, True)


def test_a_board_that_is_slower_than_the_first_waits(board, monkeypatch):
    monkeypatch.setattr(console, "PROMPT_TIMEOUT", 0.1)
    monkeypatch.setattr(console, "READ_TIMEOUT", 0.1)
    board.lag = 0.25
    with console.Console(board.port) as link:
        link.stop()
        assert link.call("max", 1, 2) == 2
    assert restarted(board)


def test_beside_the_copy_is_checked_and_the_users_program_restarts(flash, board):
    status, output, _ = flash("--beside", "--source")
    assert (status, "reads all 6 files correctly" in output) == (0, True)
    assert "The game is running" not in output
    assert restarted(board)


def test_a_device_that_is_no_board(flash, board):
    board.setup = "pass"
    status, output, _ = flash()
    assert (status, "not a supported board's console" in output) == (0, True)


@pytest.mark.parametrize("reason", ["cannot open", "no permission", "does not answer"])
def test_the_copy_works_without_the_port(capsys, tmp_path, monkeypatch, reason):
    drive = make_drive(tmp_path / "drive")
    silent = os.openpty()
    port = os.ttyname(silent[1]) if reason == "does not answer" else tmp_path / "port"
    if reason == "no permission":
        port.mkdir()  # Cannot be opened even by root, who has every permission.
        monkeypatch.setattr(os, "access", lambda path, mode: path != str(port))
    monkeypatch.setattr(console, "PROMPT_TIMEOUT", 0.01)
    monkeypatch.setattr(console, "READ_TIMEOUT", 0.01)
    monkeypatch.setattr(console, "ATTEMPTS", 2)
    status, output, _ = bullcow(capsys, "flash", "--drive", drive, "--port", port)
    for end in silent:
        os.close(end)
    assert status == 0
    assert reason in output.partition("Skipped stopping, checking and restarting the board")[2]
    assert (drive / layout.MANIFEST).exists()


def test_only_the_boards_own_console_is_chosen(monkeypatch, tmp_path):
    others = [usb("twin", "F" * 32), usb("modem", None), usb("pygamer", pid=0x803E)]
    ours = [usb("a", interface="CircuitPython CDC2 control"), usb("b", location="1-1:1.2")]
    ours.append(usb("console", UID.lower()))
    monkeypatch.setattr(list_ports, "comports", lambda: others + ours)
    drive = Drive(tmp_path, "pybadge", "10.2.1", UID)
    assert ports.find(drive) == "console"
    assert ports.find(drive._replace(uid="")) is None
    assert ports.find(drive._replace(board_id="raspberry_pi_pico", uid="F" * 32)) == "twin"
    ours.clear()
    assert ports.find(drive) is None
