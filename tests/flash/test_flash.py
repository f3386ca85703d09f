import errno
import os
import sys
import zipfile
from types import SimpleNamespace

import pytest

from bullcow_host.bundle import layout
from bullcow_host.flash import drives, volume
from bullcow_host.flash.volume import Space, Step, Volume
from support.drives import (  # noqa: F401
    boot_out,
    bullcow,
    fill,
    installed,
    isolated,
    make_drive,
    small_game,
    snapshot,
)

pytestmark = pytest.mark.usefixtures("isolated")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and scripts")

THEIRS = {
    "code.py": b"print('mine')\n",
    "boot.py": b"# mine\n",
    "settings.toml": b'NAME = "me"\n',
    "lib/adafruit_display_text/label.mpy": b"C\x06",
}


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "MY BADGE", THEIRS)


@pytest.fixture
def flash(capsys, drive):
    return lambda *words: bullcow(capsys, "flash", "--drive", drive, *words)


def mount(monkeypatch, *roots, fstype="vfat"):
    partitions = [
        SimpleNamespace(device=f"/dev/{root.name}", mountpoint=str(root), fstype=fstype)
        for root in roots
    ]
    monkeypatch.setattr(drives.psutil, "disk_partitions", lambda all: partitions)


def assert_refused(result, status, *phrases):
    assert result[0] == status
    assert len(result[2].splitlines()) <= 2
    for phrase in phrases:
        assert phrase in result[2]


def test_installs_the_game_and_keeps_the_rest(flash, drive):
    before = snapshot(drive)
    status, output, _ = flash()
    assert status == 0
    assert snapshot(drive) == before | installed() | {
        layout.SAVES: bytes(36 * 1024),
        "bullcow-data/backup/code.py": THEIRS["code.py"],
    }
    assert "Your code.py is kept as bullcow-data/backup/code.py" in output
    assert "Skipped stopping, checking and restarting" in output
    assert "Eject" in output


def test_writes_only_what_changed(flash, drive, monkeypatch):
    flash()
    steps = []
    apply = Volume.apply
    monkeypatch.setattr(Volume, "apply", lambda self, s: (steps.append(str(s)), apply(self, s)))
    assert "up to date" in flash()[1]
    assert steps == []
    (drive / "bullcow/__init__.mpy").unlink()
    flash()
    assert steps == [
        f"move {layout.MANIFEST} to {layout.OLD_MANIFEST}",
        "write bullcow/__init__.mpy",
        f"write {layout.MANIFEST}",
        f"remove {layout.OLD_MANIFEST}",
    ]


def test_syncs_every_file(flash, drive, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    flash()
    assert {(drive / path).stat().st_ino for path in (*installed(), layout.SAVES)} <= synced


@pytest.mark.parametrize("size", [0, 5000, layout.SAVES_SIZE, layout.SAVES_SIZE + 1])
def test_the_save_file_is_never_replaced(flash, drive, size):
    fill(drive, {layout.SAVES: b"s" * size})
    identity = (drive / layout.SAVES).stat().st_ino
    for words in ((), ("--uninstall",)):
        assert flash(*words)[0] == 0
        assert (drive / layout.SAVES).read_bytes() == (b"s" * size).ljust(layout.SAVES_SIZE, b"\0")
        assert (drive / layout.SAVES).stat().st_ino == identity


@pytest.mark.parametrize(
    "path",
    ["code.txt", "Code.TXT", "CODE.PY", "code.py/x", "bullcow.py", "BullCow.mpy", "bullcow",
     "bullcow/notes.txt", "BULLCOW/main.py"],
)  # fmt: skip
def test_a_displaced_file_is_kept_and_restored(capsys, tmp_path, path):
    drive = make_drive(tmp_path, {path: b"mine"})
    before = snapshot(drive)
    for _ in range(2):
        assert bullcow(capsys, "flash", "--drive", drive)[0] == 0
    assert snapshot(drive / layout.BACKUP) == {path: b"mine"}
    assert {name.lower() for name in os.listdir(drive)} == {
        *("boot_out.txt", "bullcow", "bullcow-data", "code.py")
    }
    assert bullcow(capsys, "flash", "--drive", drive, "--uninstall")[0] == 0
    assert snapshot(drive) == before | {layout.SAVES: bytes(layout.SAVES_SIZE)}


def test_a_later_program_never_overwrites_an_earlier_backup(flash, drive):
    flash()
    fill(drive, {"code.py": b"second"})
    flash()
    assert snapshot(drive / layout.BACKUP) == {"code.py": THEIRS["code.py"], "2/code.py": b"second"}
    assert "remain in bullcow-data/backup" in flash("--uninstall")[1]
    assert "not installed" in flash("--uninstall")[1]
    assert (drive / "code.py").read_bytes() == b"second"
    assert snapshot(drive / layout.BACKUP) == {"code.py": THEIRS["code.py"]}


def test_a_gap_in_the_backups_numbers_costs_no_backup(flash, drive):
    kept = {"code.py": b"first", "3/code.py": b"third"}
    fill(drive / layout.BACKUP, kept)
    flash()
    assert snapshot(drive / layout.BACKUP) == kept | {"4/code.py": THEIRS["code.py"]}


def test_uninstall_leaves_a_newer_program_alone(flash, drive):
    flash()
    fill(drive, {"code.py": b"second"})
    assert "Your code.py stays" in flash("--uninstall")[1]
    assert (drive / "code.py").read_bytes() == b"second"
    assert not (drive / "bullcow").exists()


@pytest.mark.parametrize("reflash", [True, False])
def test_edits_to_the_game_are_kept_but_not_restored(flash, drive, reflash):
    flash()
    edits = {"code.py": installed()["code.py"] + b"# me\n", "bullcow/__init__.mpy": b"me"}
    fill(drive, edits | {"bullcow/extra/._junk": b"", "bullcow/.DS_Store": b""})
    if reflash:
        flash()
        assert installed().items() <= snapshot(drive).items()
        assert "up to date" in flash()[1]
    assert flash("--uninstall")[0] == 0
    assert snapshot(drive / layout.BACKUP / "edited") == edits
    assert (drive / "code.py").read_bytes() == THEIRS["code.py"]
    assert not (drive / "bullcow").exists()


def test_uninstall_leaves_someone_elses_bullcow_folder(flash, drive):
    before = snapshot(fill(drive, {"bullcow/__init__.mpy": b"mine"}))
    assert "not installed" in flash("--uninstall")[1]
    assert snapshot(drive) == before


def test_dry_run(flash, drive, tmp_path, capsys):
    before = snapshot(drive)
    assert "Would write bullcow/__init__.mpy" in flash("--dry-run", "--port", tmp_path / "port")[1]
    assert bullcow(capsys, "flash", "--zip", drive / "game.zip", "--dry-run")[0] == 0
    assert snapshot(drive) == before
    flash()
    before = snapshot(drive)
    assert "Would remove bullcow/__init__.mpy" in flash("--dry-run", "--uninstall")[1]
    assert snapshot(drive) == before


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "lifs", "FAT"])
def test_finds_the_drive_whatever_its_name(capsys, monkeypatch, drive, tmp_path, fstype):
    stick = fill(tmp_path / "CIRCUITPY", {"photo.jpg": b""})
    mount(monkeypatch, stick, drive, drive, tmp_path / "gone", fstype=fstype)
    assert f"pybadge with CircuitPython 10.2.1 at {drive}" in bullcow(capsys, "flash")[1]
    assert (drive / layout.MANIFEST).exists()
    assert snapshot(stick) == {"photo.jpg": b""}


def test_never_guesses_between_boards(capsys, monkeypatch, drive, tmp_path):
    other = make_drive(tmp_path / "other", board="pygamer")
    mount(monkeypatch, drive, other)
    before = snapshot(tmp_path)
    assert_refused(bullcow(capsys, "flash"), 1, str(drive), str(other), "--drive")
    assert snapshot(tmp_path) == before
    assert bullcow(capsys, "flash", "--board", "pygamer")[0] == 0
    assert (other / layout.MANIFEST).exists()
    assert not (drive / layout.MANIFEST).exists()


@pytest.mark.parametrize(
    ("board", "version", "refusal"),
    [
        ("pyportal_titano", "9.0.0", ""),
        ("m5stack_cardputer", "9.1.0-beta.1", ""),
        ("m5stack_cardputer", "9.0.5", "needs 9.1 or later"),
        ("adafruit_fruit_jam", "9.2.9", "needs 10 or later"),
    ],
)
def test_a_board_gets_what_it_needs(capsys, monkeypatch, tmp_path, board, version, refusal):
    drive = make_drive(tmp_path / "CIRCUITPY", board=board, version=version)
    mount(monkeypatch, fill(tmp_path / "CPSAVES", {}), drive)  # A Fruit Jam shows both.
    status, _, error = bullcow(capsys, "flash")
    assert status == bool(refusal) and refusal in error
    assert any("adafruit_touchscreen" in path for path in snapshot(drive)) == ("portal" in board)


def test_no_board(capsys, monkeypatch, drive):
    mount(monkeypatch, drive, fstype="nfs")
    assert_refused(bullcow(capsys, "flash"), 1, "no CircuitPython board", "data cable")


@pytest.mark.parametrize(
    ("version", "model", "page", "warned"),
    [
        ("v3.16.0 SFHWRO", "SAMD51J19A-PyBadge-M4", "board/pybadge/", False),
        ("v3.9.0", "SAMD51J19A-PyBadgeLC-M4", "board/pybadge/", False),
        ("v3.3.0-adafruit.10 SFHWRO", "SAMD51J19A-PyGamer-M4", "board/pygamer/", True),
        ("v3.16.0", "SAMD51J20A-PyPortal-M4", "downloads", False),  # Or a Titano.
        ("v3.0", "RPI-RP2", "downloads", False),
    ],
)
def test_bootloader(capsys, monkeypatch, tmp_path, version, model, page, warned):
    info = {"INFO_UF2.TXT": f"UF2 Bootloader {version}\r\nBoard-ID: {model}\r\n".encode()}
    mount(monkeypatch, fill(tmp_path, info))
    for words in ((), ("--drive", tmp_path), ("--drive", tmp_path, "--board", "pybadge")):
        result = bullcow(capsys, "flash", *words)
        assert_refused(result, 1, "in its bootloader", f"https://circuitpython.org/{page}")
        assert ("update the bootloader" in result[2]) == warned
    assert snapshot(tmp_path) == info


@pytest.mark.parametrize(
    ("text", "version", "uid"),
    [
        (boot_out(version="9.0.0-beta.2", uid="e661"), "9.0.0-beta.2", "E661"),
        (b"\xef\xbb\xbf" + boot_out(uid="A" * 16) + b"Board ID:x\n\xff", "10.2.1", "A" * 16),
        (boot_out().partition(b"UID")[0], "10.2.1", ""),
    ],
)  # fmt: skip
def test_reads_boot_out(tmp_path, text, version, uid):
    found = drives.identify(fill(tmp_path, {"boot_out.txt": text}))
    assert found == (tmp_path, "pybadge", version, uid)
    assert drives.objection(found) == ""


@pytest.mark.parametrize(
    ("files", "words", "status", "phrase"),
    [
        ({"boot_out.txt": boot_out("meowbit_v121")}, (), 1, "meowbit_v121 is not supported"),
        ({"boot_out.txt": boot_out(version="8.2.10")}, (), 1, "circuitpython.org/board/pybadge"),
        ({"boot_out.txt": boot_out().splitlines()[0]}, (), 1, "--board ID"),
        ({"boot_out.txt": b"\0" * 100}, (), 2, "not a CircuitPython drive"),
        ({"bullcow-data": b"mine"}, (), 1, "bullcow-data is in the way"),
        ({"bullcow-data/saves.bin/x": b""}, (), 1, "saves.bin is in the way"),
        ({}, ("--board", "pygamer"), 2, "belongs to a pybadge"),
        ({}, ("--board", "gameboy"), 2, "unknown board"),
        ({}, ("--zip", "game.zip"), 2, "Leave out --drive"),
        ({}, ("--mpy-cross", "no/such/compiler"), 2, "cannot run"),
        ({}, ("--mpy-cross", "x", "--uninstall"), 2, "Leave out --mpy-cross"),
    ],
)
def test_refusals_leave_the_drive_untouched(flash, drive, files, words, status, phrase):
    before = snapshot(fill(drive, files))
    assert_refused(flash(*words), status, phrase)
    assert snapshot(drive) == before


def test_a_folder_that_is_no_drive(capsys, flash, drive):
    assert_refused(bullcow(capsys, "flash", "--drive", drive / "code.py"), 2, "not a folder")
    (drive / "boot_out.txt").unlink()
    assert_refused(flash(), 2, "not a CircuitPython drive")
    assert snapshot(drive) == THEIRS
    assert flash("--board", "pybadge")[0] == 0


@posix
def test_read_only_drive(flash, drive):
    before = snapshot(drive)
    drive.chmod(0o555)
    assert_refused(flash(), 1, "read-only", "boot.py")
    drive.chmod(0o755)
    assert snapshot(drive) == before


def test_free_space_is_counted_in_clusters(flash, drive, monkeypatch):
    before = snapshot(drive)
    in_bytes = sum(map(len, installed().values())) + layout.SAVES_SIZE
    monkeypatch.setattr(Volume, "space", lambda _: Space(4096, in_bytes // 4096 + 15))
    assert_refused(flash(), 1, "too full", "KiB more")
    assert snapshot(drive) == before
    monkeypatch.setattr(
        Volume, "space", lambda _: Space(512, in_bytes // 512 + 2 * len(installed()))
    )
    assert flash()[0] == 0
    monkeypatch.setattr(Volume, "space", lambda _: Space(512, 0))
    assert flash()[0] == flash("--uninstall")[0] == 0


def test_source_that_does_not_fit_is_told_of_bytecode(flash, monkeypatch):
    monkeypatch.setattr(Volume, "space", lambda _: Space(512, 980))  # A PicoPad's.
    assert_refused(flash("--source"), 1, "too full", "As bytecode")


def test_the_peak_use_decides(tmp_path):
    drive = Volume(fill(tmp_path, {"old": bytes(1025)}))
    write, remove = Step("write", "new", bytes(2049)), Step("remove", "old")
    assert drive.clusters_needed([write, remove], 1024) == 3
    assert drive.clusters_needed([remove, write], 1024) == 1
    assert drive.clusters_needed([Step("write", "old", bytes(2048))], 1024) == 0
    empty_files = [Step("write", f"a/{number}.py") for number in range(16)]
    assert drive.clusters_needed([Step("create", "a"), *empty_files[:15]], 1024) == 1
    assert drive.clusters_needed([Step("create", "a"), *empty_files], 1024) == 2


@pytest.mark.parametrize("fault", [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()])
def test_a_failed_write_says_to_flash_again(flash, drive, monkeypatch, fault):
    write = volume._write

    def failing(path, *rest):
        if path.name == "__init__.mpy":
            raise fault
        write(path, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(volume, "_write", failing)
        assert_refused(flash(), 1, "same command again")
    assert not (drive / layout.MANIFEST).exists()
    assert flash()[0] == 0


def test_a_drive_that_stores_something_else(flash, drive, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 1))
    assert_refused(flash(), 1, "reads back differently")
    assert (drive / "code.py").read_bytes() == THEIRS["code.py"]


def test_zip_unpacks_to_an_install_and_spares_the_saves(capsys, flash, drive, tmp_path):
    saves = {layout.SAVES: b"s" * layout.SAVES_SIZE}
    assert bullcow(capsys, "flash", "--zip", tmp_path / "game.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(fill(drive, saves))
        assert archive.read(f"first-install-only/{layout.SAVES}") == bytes(layout.SAVES_SIZE)
    unpacked = snapshot(drive)
    assert flash()[0] == 0  # It replaces the launcher, and removes what is for other boards.
    assert dict(snapshot(drive).items() - unpacked.items()).keys() == {"code.py", layout.MANIFEST}
    assert (installed() | saves).items() <= snapshot(drive).items()


def test_zip_refuses_a_bad_target(capsys, drive):
    assert_refused(bullcow(capsys, "flash", "--zip", drive / "code.py"), 2, "not a zip")
    assert_refused(bullcow(capsys, "flash", "--zip", drive / "no/game.zip"), 2, "cannot write")
    assert (drive / "code.py").read_bytes() == THEIRS["code.py"]
