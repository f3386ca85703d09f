"""What only nvm holds reaches the save file through the serial port."""

import io

import pytest

from bullcow.saves import record, spare
from bullcow.saves.survey import Survey
from bullcow_host import bundle
from bullcow_host.bundle import layout
from bullcow_host.flash import saves
from support.drives import UID, bullcow, installed, isolated, make_drive, small_game  # noqa: F401
from support.saves import file_of
from support.serial import SerialBoard, quick_retries  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated", "quick_retries")

FILE = file_of(record.seal(b"on battery", 4))
LONG = bytes(range(251)) * 8
SETUP = f"""
import binascii, os, sys
class Nvm:
    def __len__(self): return 4096
    def __getitem__(self, span): return open("../nvm", "rb").read()[span]
    def __setitem__(self, span, content):
        whole = bytearray(self[:])
        whole[span] = content
        with open("../nvm", "wb") as file: file.write(whole)
class board: board_id = "pybadge"
class microcontroller:
    class cpu: uid = binascii.unhexlify("{UID}")
    nvm = Nvm()
class System:
    sync = staticmethod(lambda: None)
    stat = os.stat
sys.modules.update(board=board, microcontroller=microcontroller, os=System)
"""


def nvm_with(payload, base, start=b"theirs"):
    end = spare.seal(payload, spare.AHEAD, 20, base)
    return start.ljust(4096 - len(end), b"\xff") + end


ON_USB = nvm_with(LONG, spare.base_of(b"on battery", 4))


def opens(file, nvm=None):
    return Survey(io.BytesIO(file), nvm).saves[0][1]


def ending(nvm, end):
    return nvm[: -len(end)] + end


@pytest.mark.parametrize(
    ("file", "nvm"),
    [(FILE, ON_USB), (b"", ON_USB), (FILE, record.seal(LONG[:700], 9).ljust(4096, b"\xff"))],
    ids=["ahead", "no file", "from 1.1.0"],
)
def test_the_file_gets_the_newest_save_and_a_backup_can_then_be_put_back(file, nvm):
    newest = opens(file, nvm)
    stores = saves.caught_up(file, nvm)
    after = ending(nvm, stores.nvm_end)
    assert opens(stores.file) == opens(stores.file, nvm) == opens(b"", after) == newest
    assert not Survey(io.BytesIO(stores.file), after).lost
    assert saves.caught_up(stores.file, after) is None
    assert opens(FILE, after) == b"on battery"


def test_a_file_that_was_put_there_is_left_alone():
    assert saves.caught_up(file_of(record.seal(b"put back", 1)), ON_USB) is None
    assert saves.caught_up(FILE, b"") is saves.caught_up(FILE, b"theirs" * 700) is None


def test_a_stale_copy_from_1_1_0_stops_outranking_backups():
    nvm = record.seal(b"stale", 3).ljust(4096, b"\xff")
    stores = saves.caught_up(FILE, nvm)
    assert stores.file == FILE
    assert opens(file_of(record.seal(b"put back", 1)), ending(nvm, stores.nvm_end)) == b"put back"


@pytest.mark.parametrize("word", ["--beside", "--uninstall"])
def test_through_the_port(capsys, monkeypatch, vm, tmp_path, word):
    game = small_game({})
    monkeypatch.setattr(bundle, "files", lambda: game)
    drive = make_drive(tmp_path / "drive", game | {layout.SAVES: FILE, "code.py": b"pass"})
    (tmp_path / "nvm").write_bytes(ON_USB)
    place = (drive / layout.SAVES).stat().st_ino
    board = SerialBoard([vm], drive, SETUP)
    try:
        status, output, _ = bullcow(capsys, "flash", "--drive", drive, "--port", board.port, word)
    finally:
        board.unplug()
    assert (status, "Copied the newest save" in output, "lacks" in output) == (0, True, False)
    assert ("Your saves stay" in output) == (word == "--uninstall")
    assert opens((drive / layout.SAVES).read_bytes()) == LONG
    assert (drive / layout.SAVES).stat().st_ino == place
    nvm = (tmp_path / "nvm").read_bytes()
    assert nvm.startswith(b"theirs") and opens(FILE, nvm) == b"on battery"


def test_without_the_port_the_file_is_not_said_to_have_everything(capsys, tmp_path):
    drive = make_drive(tmp_path)
    assert "nvm" not in bullcow(capsys, "flash", "--drive", drive)[1]
    output = bullcow(capsys, "flash", "--drive", drive, "--uninstall")[1]
    assert "stays in the board's nvm" in output and "Your saves stay" not in output
