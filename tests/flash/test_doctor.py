"""`bullcow doctor`: on a drive alone, and with the real game on the VM behind a pty."""

import re

import pytest

from bullcow import VERSION
from bullcow.core.rng import Rng
from bullcow.saves import record
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_host import bundle
from bullcow_host.bundle import compiler, layout
from bullcow_host.flash import health
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.run.vm import loadable
from support.drives import boot_out, bullcow, fill, isolated, make_drive, snapshot  # noqa: F401
from support.saves import file_of
from support.serial import SimulatedBoard, quick_retries  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated", "quick_retries")

PAYLOAD = encode(Session(Rng(1)))
TORN = record.seal(PAYLOAD, 9)[:20].ljust(record.BLOCK, b"\xff")


def save_file(*blocks):
    content = bytearray(layout.SAVES_SIZE)
    for slot, block in enumerate(blocks):
        content[record.offset(slot) : record.offset(slot) + record.BLOCK] = block
    return bytes(content)


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path, bundle.files() | {layout.SAVES: save_file()})


@pytest.fixture
def plug_in(vm):
    boards = []

    def plug_in(root, board_id="pybadge", **options):
        boards.append(SimulatedBoard(vm, root, Circuit(board_id, 1, usb=True, **options)))
        return boards[-1]

    yield plug_in
    for board in boards:
        board.unplug()


def test_a_healthy_drive_without_a_port(capsys, drive):
    before = snapshot(fill(drive, {"boot.py": b"pass"}))
    status, output, _ = bullcow(capsys, "doctor", "--drive", drive)
    assert status == 0
    for phrase in ("pybadge, CircuitPython 10.2.1", f"bullcow {VERSION} as source, all", "boot.py"):
        assert phrase in output
    assert re.search("Skipped: .*timings.*--port", output)
    assert snapshot(drive) == before


@pytest.mark.parametrize(
    ("files", "status", "phrase"),
    [
        ({"bullcow/tunes.py": bundle.files()["bullcow/tunes.py"][::-1]}, 1, ": bullcow/tunes.py"),
        ({layout.MANIFEST: b"12 "}, 1, "incomplete"),
        ({"code.py": b"mine"}, 1, "code.py is not its launcher"),
        ({"code.txt": b"mine"}, 1, "code.txt runs in its place"),
        ({"boot_out.txt": boot_out(version="8.2.0")}, 1, "needs 9 or later"),
        ({layout.SAVES: b"short"}, 1, "too short"),
        ({layout.SAVES: save_file(TORN)}, 1, "no save; slots: 0 intact, 7 blank, 1 damaged"),
        ({layout.SAVES: save_file(record.seal(PAYLOAD, 8), TORN)}, 0, "save 8, format 3"),
        ({layout.SAVES: save_file(record.seal(b"\1", 8))}, 1, "unreadable: 01"),
        ({layout.SAVES: save_file(record.seal(b"", 8, 99))}, 1, "from a newer bullcow"),
    ],
)  # fmt: skip
def test_findings(capsys, drive, files, status, phrase):
    result = bullcow(capsys, "doctor", "--drive", fill(drive, files))
    assert result[0] == status == ("FAULT" in result[1])
    assert phrase in result[1]


@pytest.mark.parametrize(
    ("block", "phrase"),
    [(b"", "none"), (b"\xff" * 512, "no save"), (b"ab" * 256, "another"), (TORN, "damaged")],
    ids=["absent", "blank", "foreign", "torn"],
)
def test_nvm_without_a_save(block, phrase):
    assert phrase in health.nvm(block).text


def test_nothing_to_examine(capsys, tmp_path):
    assert "no CircuitPython board" in bullcow(capsys, "doctor")[2]
    assert "cannot open" in bullcow(capsys, "doctor", "--port", tmp_path / "port")[2]
    assert "not installed" in bullcow(capsys, "doctor", "--drive", make_drive(tmp_path))[1]


@pytest.mark.parametrize("board_id", ["pybadge", "pimoroni_picosystem"])
def test_flashes_then_measures_the_real_game(capsys, tmp_path, monkeypatch, vm, plug_in, board_id):
    compiled = compiler.modules
    monkeypatch.setattr(compiler, "modules", lambda *given: loadable(vm, compiled(*given)))
    saves = file_of(record.seal(PAYLOAD, 41), record.seal(PAYLOAD, 42))
    files = {"code.py": b"print('Hello World!')", layout.SAVES: saves}
    drive = make_drive(tmp_path, files, board=board_id)
    board = plug_in(drive, board_id, saves=saves, nvm=record.seal(PAYLOAD, 7))
    status, output, errors = bullcow(capsys, "flash", "--drive", drive, "--port", board.port)
    assert (status, errors) == (0, "")
    assert "The game is running" in output

    status, output, _ = bullcow(capsys, "doctor", "--drive", drive, "--port", board.port)
    assert status == 0, output
    for line in (
        r"Install: .* as bytecode, .* files intact",
        r"Save file: +save 42, .* readable; slots: 2 intact, 6 blank",
        r"Save in nvm: +write 1, ",
        r"Whole screen: +\d+ ms",
        r"Cursor move: +\d+ ms",
        r"Solver: +5 of 0-9 by search: guesses (\d+ ){3,}ms, longest step \d+ ms",
        r"Restart: +the game is running",
    ):
        assert re.search(line, output), output
    at_prompt, at_menu = map(int, re.findall(r"Free heap: +(\d+)", output))
    assert 512 * 1024 > at_prompt > at_menu + 20_000 > 200_000
    assert board.running
    assert board.circuit.drive.saves == saves
    assert board.circuit.nvm.erases.get(0, 0) <= 1


def test_a_port_alone_shows_a_damaged_install(capsys, drive, plug_in):
    board = plug_in(fill(drive, {"bullcow/tunes.py": b""}))
    status, output, _ = bullcow(capsys, "doctor", "--port", board.port)
    assert status == 1
    assert "changed or missing: bullcow/tunes.py" in output
    assert "Solver" not in output


@pytest.mark.parametrize("by", ["--drive", "--port"])
def test_source_that_hides_bytecode_is_a_fault_which_flash_mends(capsys, drive, request, by):
    assert bullcow(capsys, "flash", "--drive", drive)[0] == 0
    fill(drive, {"bullcow/shell/start.py": b"older", "bullcow/tunes.py": b"never looked for"})
    where = drive if by == "--drive" else request.getfixturevalue("plug_in")(drive).port
    status, output, _ = bullcow(capsys, "doctor", by, where)
    assert (status, "source hides its bytecode: bullcow/shell/start.py\n" in output) == (1, True)
    assert bullcow(capsys, "flash", "--drive", drive)[0] == 0
    assert bullcow(capsys, "doctor", "--drive", drive)[0] == 0


@pytest.mark.parametrize("form", ["py", "mpy"])
def test_a_game_that_raises_is_reported_with_its_traceback(
    capsys, tmp_path, monkeypatch, vm, plug_in, form
):
    home = bundle.files()["bullcow/scenes/menus/home.py"].rstrip()
    home += b"\ndef _fill_the_heap():\n raise MemoryError('no room')\n_fill_the_heap()\n"
    broken = bundle.with_manifest(bundle.files() | {"bullcow/scenes/menus/home.py": home})
    monkeypatch.setattr(compiler, "files", lambda: broken)
    content = broken if form == "py" else loadable(vm, bundle.compiled(broken))
    content = bundle.with_manifest(content)
    board = plug_in(make_drive(tmp_path, content | {layout.SAVES: save_file()}))
    status, output, errors = bullcow(capsys, "doctor", "--port", board.port)
    assert (status, "timings, restart" in errors) == (1, True), output
    frame = f'bullcow/scenes/menus/home.{form}", line {len(home.splitlines()) - 1}'
    assert len(re.findall(f"{frame}, in _fill_the_heap\n +MemoryError: no room", output)) == 2
