"""`--beside` and `--board`, and that an upgrade keeps both."""

import shutil
import zipfile
from pathlib import Path

import pytest

import bullcow_boards
from bullcow_host import boards, bundle
from bullcow_host.bundle import layout
from support.drives import bullcow, fill, installed, isolated, make_drive, snapshot  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated")

MENU = {"code.py": b"my launcher", "code.txt": b"runs first", "snake.py": b"another game"}
SAVES = {layout.SAVES: bytes(layout.SAVES_SIZE)}
PICO = Path(bullcow_boards.__path__[0], "pico_lcd_1_3.py").read_text()


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "drive", MENU)


@pytest.fixture
def flash(capsys, drive):
    return lambda *words: bullcow(capsys, "flash", "--drive", drive, *words)


def test_beside_leaves_the_programs_alone_through_upgrade_and_uninstall(capsys, flash, drive):
    before = snapshot(drive)
    for words in (["--beside", "--dry-run"], ["--beside", "--source"], [], []):
        status, output, _ = flash(*words)
        assert (status, "import play_bullcow" in output) == (0, True)
        assert before.items() <= snapshot(drive).items()
    assert "up to date" in output
    assert bundle.is_launcher((drive / layout.BESIDE).read_bytes())
    assert not (drive / layout.BACKUP).exists()
    status, output, _ = bullcow(capsys, "doctor", "--drive", drive)
    assert (status, "beside other programs" in output) == (0, True)
    assert flash("--uninstall")[0] == 0
    assert snapshot(drive) == before | SAVES


@pytest.mark.parametrize("lost", [layout.BESIDE, layout.GAME])
def test_beside_is_remembered_by_either_part(flash, drive, lost):
    flash("--beside")
    whole = snapshot(drive)
    shutil.move(drive / lost, drive.parent)
    flash()
    assert snapshot(drive) == whole


@pytest.mark.parametrize("edit", [b"", b"# mine\n"])
def test_an_upgrade_leaves_a_code_py_that_the_user_made_of_our_launcher(flash, drive, edit):
    flash("--beside")
    whole = snapshot(fill(drive, {"code.py": (drive / layout.BESIDE).read_bytes() + edit}))
    assert "up to date" in flash()[1]
    assert snapshot(drive) == whole


def test_changing_to_beside_gives_the_launcher_back(capsys, flash, drive, tmp_path):
    flash()
    assert "Your code.py is back in place" in flash("--beside")[1]
    direct = make_drive(tmp_path / "direct", MENU)
    bullcow(capsys, "flash", "--drive", direct, "--beside")
    assert snapshot(drive) == snapshot(direct)


@pytest.mark.parametrize("path", [layout.BESIDE, "bullcow.py", "bullcow/mine.py"])
def test_beside_keeps_and_restores_what_is_in_its_way(flash, drive, path):
    before = snapshot(fill(drive, {path: b"mine"}))
    flash("--beside")
    assert snapshot(drive / layout.BACKUP) == {path: b"mine"}
    flash("--uninstall")
    assert snapshot(drive) == before | SAVES


def test_a_zip_carries_both_choices(capsys, flash, drive, tmp_path):
    make_drive(drive, SAVES, board="raspberry_pi_pico")
    words = "--zip", tmp_path / "game.zip", "--beside", "--board", "pico_lcd_1_3"
    assert layout.BESIDE in bullcow(capsys, "flash", *words)[1]
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert b"code.py" not in archive.read("install-bullcow.txt")
        archive.extractall(drive)
    unpacked = snapshot(drive)
    assert MENU.items() <= unpacked.items()
    assert flash()[0] == 0  # It has only the launcher to replace.
    assert {path for path, _ in unpacked.items() ^ snapshot(drive).items()} == {layout.BESIDE}


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "raspberry_pi_pico2"])
def test_a_pico_is_told_which_board_to_give_once(capsys, flash, drive, board_id):
    before = snapshot(make_drive(drive, board=board_id))
    status, _, errors = flash()
    assert (status, "--board pico_lcd_1_3" in errors, snapshot(drive)) == (1, True, before)
    assert flash("--board", "pico_lcd_1_3")[0] == 0
    assert flash("--source")[0] == 0
    assert boards.chosen(boards.find("pico_lcd_1_3")).items() <= snapshot(drive).items()
    status, output, _ = bullcow(capsys, "doctor", "--drive", drive)
    assert (status, "Pico-LCD-1.3" in output) == (0, True)


def test_a_board_file_outlives_its_original(capsys, flash, drive, tmp_path):
    make_drive(drive, board="raspberry_pi_pico")
    mine = tmp_path / "my board.py"
    mine.write_text(PICO.replace('"GP15"', '"GP14"'))
    doctor = "doctor", "--drive", drive, "--board"
    assert flash("--board", mine)[0] == bullcow(capsys, *doctor, mine)[0] == 0
    assert "not installed for it" in bullcow(capsys, *doctor, "pico_lcd_1_3")[1]
    mine.unlink()
    assert "up to date" in flash()[1]
    assert flash("--source")[0] == 0
    assert b"'GP14'" in snapshot(drive)[boards.CHOSEN]
    fill(drive, {layout.BOARD: b"\xff"})
    status, _, errors = flash()
    assert (status, layout.BOARD in errors) == (1, True)


def test_a_choice_outlives_the_marker(flash, drive):
    make_drive(drive, board="raspberry_pi_pico")
    flash("--board", "pico_lcd_1_3")
    whole = snapshot(drive)
    (drive / layout.MARKER).unlink()
    assert flash()[0] == 0
    assert snapshot(drive) == whole


def test_naming_the_drives_own_board_undoes_a_choice(flash, drive, tmp_path):
    mine = shutil.copy(Path(bullcow_boards.__path__[0], "pybadge.py"), tmp_path / "mine.py")
    flash("--board", mine)
    assert (drive / layout.BOARD).exists()
    flash("--board", "pybadge")
    assert {path for path in snapshot(drive) if path.startswith("bullcow/")} < installed().keys()


@pytest.mark.parametrize(
    ("text", "phrase"), [(PICO, "belongs to a pybadge"), (PICO.replace("WIDTH", "WIDE"), "WIDTH")]
)
def test_a_board_file_that_does_not_fit(flash, drive, tmp_path, text, phrase):
    before = snapshot(drive)
    (tmp_path / "mine.py").write_text(text)
    status, _, errors = flash("--board", tmp_path / "mine.py")
    assert (status, phrase in errors, snapshot(drive)) == (2, True, before)
