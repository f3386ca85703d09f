"""Simulator scripts, and the player that carries them out."""

import os
import re
import subprocess
import sys

import pytest
from PIL import Image

from bullcow_host import cli
from bullcow_host.errors import CommandError
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script import commands as script
from bullcow_host.simulator.script.player import Player

START = "choose Solo\nchoose Classic\n"
ROW = re.compile(r"^1 9876 \dB \dC$", re.MULTILINE)


@pytest.fixture
def play(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "script.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = cli.main(["play", "--seed", "1", "--script", str(path), *map(str, flags)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def player():
    with Handheld(seed=1) as handheld:
        yield Player(handheld)


@pytest.fixture(scope="module")
def idle_player():
    with Handheld(seed=1) as handheld:
        yield Player(handheld)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_guess_prints_a_history_row(play, encoding):
    text = f"# Une partie à gagner\n\n{START}  ENTER 9876  # the guess\ntext".replace("\n", "\r\n")
    status, out, error = play(text.encode(encoding))
    assert (status, error) == (0, "")
    assert ROW.search(out)


def test_a_binary_file_is_no_script(play):
    status, out, error = play(b"PK\x03\x04" + bytes(40))
    assert (status, out) == (2, "")
    assert "is not text" in error


def test_a_script_has_a_cable_and_a_calendar(player):
    circuit = player.handheld.circuit

    def today():
        return player.handheld.module("bullcow.device.calendar").today()

    assert not circuit.drive.connected and today() is None
    script.run(player, ["plug", "date 2028-02-29", "power"])
    assert circuit.drive.host_can_write and today() == 10286
    script.run(player, ["UNPLUG"])
    assert not circuit.drive.connected


@pytest.mark.parametrize("day", ["2027-02-29", "2020-12-31", "2100-01-01", "1/2/2027", ""])
def test_a_date_that_the_board_cannot_have_is_refused(idle_player, day):
    with pytest.raises(CommandError, match=r"line 1: .*(2021 to 2099|YYYY-MM-DD)"):
        script.run(idle_player, [f"date {day}"])


def test_storage_outlives_a_power_cut_and_only_with_state_a_run(play, tmp_path):
    state = "--state", tmp_path / "state"
    assert "9876" in play(START + "enter 9876\npower\ntext")[1]
    assert "9876" not in play("text")[1]
    play(START + "enter 9876", *state)
    assert "9876" in play("text", *state)[1]


def test_a_shot_has_the_screen_s_size(play, tmp_path):
    path = tmp_path / "main menu.png"
    assert play(f"shot {path}", "--board", "pajenicko_picopad") == (0, "", "")
    with Image.open(path) as shot:
        assert shot.size == (320, 240)
        assert len(shot.getcolors()) > 5


def test_hold_repeats_and_wait_passes_time(player):
    script.run(player, ["choose Solo", "choose Classic", "press up"])
    assert player.entry().code == "2234"
    script.run(player, ["hold UP 600"])
    assert player.entry().code[0] in "456"
    before = player.handheld.now
    script.run(player, ["wait 5000"])
    assert 5000 <= player.handheld.now - before < 5100


def test_dialling_takes_the_short_way(player):
    player.choose("Solo")
    player.choose("Classic")
    before = player.presses
    player.dial("9235")  # Down wraps from 1 to 9, Left wraps to the last place, then Up.
    assert (player.entry().code, player.presses - before) == ("9235", 3)


def test_choose_wakes_a_dimmed_screen(player):
    bright = player.handheld.brightness
    player.wait(100_000)
    assert player.handheld.brightness < bright
    player.choose("Solo")
    assert "Classic" in player.text()


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("jump", "press, hold"),
        ("press", "press KEY..."),
        ("press A C", "UP DOWN"),
        ("hold A", "hold KEY MS"),
        ("wait -1", "milliseconds"),
        ("wait 1.5", "milliseconds"),
        ("wait 99999999", "milliseconds"),
        ("choose", "choose TEXT"),
        ("enter 12a4", "enter DIGITS"),
        ("text now", "'text'"),
        ("shot script.txt", "FILE.png"),
        ("\x00\x01", "UTF-8"),
        pytest.param("x" * 100_000, "too long", id="long"),
    ],
)
def test_bad_text_is_status_2_and_presses_nothing(idle_player, line, remedy):
    with pytest.raises(CommandError, match=f"^script line 2: .*{re.escape(remedy)}") as failure:
        script.run(idle_player, ["# Fine.", line, "press A"])
    assert (failure.value.status, idle_player.presses) == (2, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("choose solo", "line 1: the menu has no 'solo'. Choose one of: Solo, Table, "),
        ("choose Puzzle #3", "no 'Puzzle #3'"),
        ("enter 1234", "line 1: this screen takes no code"),
        (START + "choose Solo", "line 3: cannot choose 'Solo': no menu"),
        (START + "enter 123", "Give 4 digits"),
        (START + "enter 1230", "no 0. Use one of 1 2 3 4 5 6 7 8 9."),
        ("shot no/such/folder.png", "cannot save"),
    ],
)
def test_what_the_screen_forbids_is_status_1(play, text, cause):
    status, out, error = play(text + "\ntext")
    assert (status, out) == (1, "")
    assert cause in error
    assert len(error.splitlines()) <= 2


def test_a_firmware_error_brings_its_traceback():
    with (
        Handheld(files={"bullcow/scenes/menus/pick.py": "1 // 0"}) as handheld,
        pytest.raises(CommandError, match=r"(?s)line 1: .*Traceback.*ZeroDivision") as failure,
    ):
        script.run(Player(handheld), ["choose Solo"])
    assert failure.value.status == 1


def test_a_program_can_play_through_pipes_without_pygame():
    program = (
        "import sys; sys.modules['pygame'] = None\n"
        "from bullcow_host.cli import main; sys.exit(main(['--script', '-']))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": ""},
    ) as game:
        print("text", file=game.stdin, flush=True)
        assert game.stdout.readline() == "bullcow\n"  # With its input still open.
        assert ROW.search(game.communicate(START + "enter 9876\ntext\n")[0])
    assert game.returncode == 0


def test_a_script_taps_types_and_erases(switch_on, capsys):
    player = switch_on()
    lines = ["tap Solo", "tap Classic", "type 5679", "press erase", "tap 8", "tap 20 122", "text"]
    script.run(player, lines)
    assert "\n1 5678 " in capsys.readouterr().out
    for line, complaint in [("tap 160 0", "the screen is 160x128"), ("type 1 2", "unspaced")]:
        with pytest.raises(CommandError, match=complaint):
            script.run(player, [line])


def test_a_name_may_be_typed_in_capitals(play):
    lines = ["choose Table", "choose Scorekeeper", "choose Seat 1", "type ANn", "press A", "text"]
    status, out, _ = play("\n".join(lines))
    assert status == 0 and "Seat 1 ANN" in out
