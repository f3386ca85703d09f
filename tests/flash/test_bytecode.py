"""Which form of the game `flash` installs, and changing from one to another."""

import sys
import zipfile

import pytest

from bullcow_host.bundle import compiler, imports, launchers, layout
from support.drives import as_source, bullcow, installed, isolated, make_drive, snapshot  # noqa: F401

pytestmark = pytest.mark.usefixtures("isolated")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")


def game_on(drive):
    files = snapshot(drive)
    return {path: files[path] for path in files if path.startswith(("bullcow/", "code.py"))}


def fake_compiler(tmp_path, header):
    """Takes mpy-cross's `-s NAME -o OUTPUT SOURCE`. Writes a header, no names, and the source."""
    path = tmp_path / "mpy-cross"
    path.write_text(f'#!/bin/sh\nprintf \'{header}\\0\\0\\0\\0\' | cat - "$5" > "$4"\n')
    path.chmod(0o755)
    return path


def test_every_module_is_circuitpythons_bytecode():
    files = installed()
    assert [path for path in files if path.endswith(".py")] == [layout.LAUNCHER]
    assert {data[:2] for path, data in files.items() if path.endswith(".mpy")} == {b"C\x06"}
    assert set(imports.places(as_source()).values()) < set(files)


def test_each_form_replaces_the_other_whole(capsys, tmp_path):
    drive = make_drive(tmp_path)
    for words, expected in ((["--source"], as_source()), ([], installed())) * 2:
        assert bullcow(capsys, "flash", "--drive", drive, *words)[0] == 0
        assert game_on(drive) == expected
    assert not (drive / layout.BACKUP).exists()


@pytest.mark.parametrize("words", [[], ["--source"]])
def test_the_zip_has_the_same_form(capsys, tmp_path, words):
    assert bullcow(capsys, "flash", "--zip", tmp_path / "game.zip", *words)[0] == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    expected = as_source(None) if words else installed(None)
    assert b"BY_HAND = True" in held[layout.LAUNCHER]
    assert held.pop(layout.LAUNCHER) == launchers.by_hand(expected.pop(layout.LAUNCHER))
    assert expected.items() <= held.items()


@pytest.mark.parametrize(
    ("version", "patch", "reason"),
    [
        ("11.0.0-alpha.1", {}, "CircuitPython 11.0.0-alpha.1 is newer"),
        ("10.2.1", {"find_spec": lambda name: None}, "mpy-cross is not installed"),
        ("9.2.9", {"_packaged": lambda: compiler.Path(__file__)}, "cannot run"),
    ],
)
def test_source_is_installed_where_no_compiler_fits(
    capsys, tmp_path, monkeypatch, version, patch, reason
):
    for name, value in patch.items():
        monkeypatch.setattr(compiler, name, value)
    status, output, _ = bullcow(capsys, "flash", "--drive", make_drive(tmp_path, version=version))
    assert (status, game_on(tmp_path)) == (0, as_source())
    assert reason in output.partition("Installing source")[2]


@posix
def test_the_users_own_compiler(capsys, tmp_path):
    drive, program = make_drive(tmp_path / "drive"), fake_compiler(tmp_path, r"C\006")
    assert bullcow(capsys, "flash", "--drive", drive, "--mpy-cross", program)[0] == 0
    expected = b"C\x06\0\0\0\1\1" + as_source()["bullcow/core/jobs.py"]  # With its one constant.
    assert game_on(drive)[imports.places(as_source())["bullcow/core/jobs.py"]].startswith(expected)


@posix
@pytest.mark.parametrize(
    ("header", "more", "phrase"),
    [(r"M\006", [], "MicroPython's"), (r"C\005", [], "format 6"), ("", ["--source"], "together")],
)
def test_the_wrong_compiler(capsys, tmp_path, header, more, phrase):
    drive, program = make_drive(tmp_path / "drive"), fake_compiler(tmp_path, header)
    status, _, errors = bullcow(capsys, "flash", "--drive", drive, "--mpy-cross", program, *more)
    assert (status, phrase in errors, game_on(drive)) == (2, True, {})
