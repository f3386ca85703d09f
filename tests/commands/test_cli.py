"""The command line as a whole: usage, exit statuses and its manual."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bullcow import VERSION
from bullcow_host import boards, cli
from bullcow_host.simulator import play
from bullcow_host.simulator.script import commands as script
from support import TESTS

MANUAL = (TESTS.parent / "docs" / "commands.md").read_text(encoding="utf-8")
COMMANDS = ("play", "solve", "strategy", "flash", "doctor", "web", "boards")


def usage(capsys, *words):
    with pytest.raises(SystemExit) as end:
        cli.main([*words, "--help"])
    assert end.value.code == 0
    return capsys.readouterr().out


def test_version():
    command = [sys.executable, "-m", "bullcow_host", "--version"]
    assert subprocess.check_output(command, text=True) == f"bullcow {VERSION}\n"


def test_boards_are_listed_id_first(capsys):
    assert cli.main(["boards"]) == 0
    ids = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert ids == list(boards.supported())
    assert "pybadge" in ids


def test_boards_are_listed_in_columns(capsys):
    cli.main(["boards"])
    lines = capsys.readouterr().out.splitlines()
    assert len({line.index(line.split()[1]) for line in lines}) == 1


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], ("pybadge", None, None, None, None)),
        (["--seed", "7"], ("pybadge", None, 7, None, None)),
        (
            ["play", "--board", "pygamer", "--scale", "2", "--state", "here", "--script", "-"],
            ("pygamer", 2, None, Path("here"), "-"),
        ),
    ],
)
def test_play_is_the_default(monkeypatch, words, expected):
    calls = []
    monkeypatch.setattr(play, "run", lambda *arguments: calls.append(arguments))
    assert cli.main(words) == 0
    assert calls == [expected]


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["dance"], "--help"),
        (["play", "--colour"], "--help"),
        (["play", "--seed", "one"], "--help"),
        (["play", "--board", "gameboy"], "pybadge"),
        (["play", "--scale", "0"], "1 to 12"),
        (["play", "--scale", "1000"], "1 to 12"),
        (["play", "--state", __file__], "folder"),
        (["play", "--script", "no such script"], "text file"),
        (["play", "--script", "."], "text file"),
        (["strategy"], "--rules"),
        (["solve", "--rules", "chess"], "classic"),
    ],
)
def test_bad_usage_gets_two_lines_and_status_2(capsys, words, remedy):
    assert cli.main(words) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert error.startswith("bullcow: ")
    assert remedy in error
    assert len(error.splitlines()) <= 2


def test_the_manual_has_every_command(capsys):
    assert tuple(re.findall(r"^    (\w+) ", usage(capsys), re.MULTILINE)) == COMMANDS
    assert [name for name in COMMANDS if f"`bullcow {name}`" not in MANUAL] == []
    assert [
        line for line in script.USAGE.values() if not re.search(rf"[|,] `{line}`( \||,)", MANUAL)
    ] == []


@pytest.mark.parametrize("command", COMMANDS[:-1])
def test_the_manual_has_every_flag(capsys, command):
    section = MANUAL.split(f"\n## bullcow {command}\n")[1].split("\n## ")[0]
    flags = set(re.findall(r"--[a-z-]+", usage(capsys, command))) - {"--help"}
    assert flags == set(re.findall(r"`(--[a-z-]+)", section))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("boards >&-", 0),
        ("--help >&-", 0),
        ("boards >/dev/full", 1),
        ("solve --rules box3 <&- >&- 2>&-", 0),
        ("play --script - <&- >&-", 0),
        ("dance 2>&-", 2),
        ("dance 2>/dev/full", 2),
    ],
)
def test_closed_and_full_streams(line, status):
    command = ["sh", "-c", f'"$0" -m bullcow_host {line}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, "")
    assert len(done.stderr.splitlines()) == (status == 1)
