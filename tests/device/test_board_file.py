"""A user's own board file."""

import re
from pathlib import Path

import pytest

import bullcow_boards
from bullcow_host import boards
from bullcow_host.cli import main
from bullcow_host.errors import InputError
from support import TESTS

PYBADGE = Path(bullcow_boards.__path__[0], "pybadge.py").read_text()
EXAMPLE = re.search(r"```python\n(.*?)```", (TESTS.parent / "docs/boards.md").read_text(), re.S)[1]
AS_IN_1_1_0 = """
USB_ID = ()
CHIP = "other"
KEYS = ("A", "B", "SELECT", "START")
KEY_REGISTER = ()
KEY_PINS = ("D0", "D1", "D2", "D3")
KEY_CAPS = ("X", "Y")
STICK = ("A0", "A1")
SPEAKER_DAC = ""
SPEAKER_PWM = ""
SPEAKER_ENABLE = ""
PIXEL_PIN = ""
PIXELS = 0
BATTERY_PIN = ""
BATTERY_FULL_SCALE_MV = 0
"""


def refusal(text):
    with pytest.raises(InputError) as caught:
        boards.parse(text if isinstance(text, bytes) else text.encode(), "mine.py")
    assert str(caught.value).startswith("mine.py: ")
    return str(caught.value)


def test_the_documented_example_plays(tmp_path, switch_on):
    (tmp_path / "mine.py").write_bytes(b"\xef\xbb\xbf" + EXAMPLE.replace("\n", "\r\n").encode())
    player = switch_on("Solo", "Classic", board=str(tmp_path / "mine.py"))
    player.enter("1234")
    assert "1234 " in player.text() and player.handheld.brightness and player.handheld.tones


def test_a_file_named_like_a_listed_board_is_still_its_own(tmp_path, switch_on):
    (tmp_path / "pybadge.py").write_text(PYBADGE + "PIXELS = 3")
    handheld = switch_on(board=str(tmp_path / "pybadge.py")).handheld
    assert handheld.module("bullcow.device.wiring").WIRING.PIXELS == 3


@pytest.mark.parametrize(
    ("lines", "legend"),
    [
        ("KEYBOARD = 'usb'", "ENTER try"),
        ("TOUCH_PINS = ('A1', 'A2', 'A3', 'A4')", "try"),
        (AS_IN_1_1_0, "A try X notes Y menu"),
    ],
    ids=["keyboard", "touch", "as in 1.1.0"],
)
def test_a_file_needs_only_a_name_a_size_and_some_input(switch_on, lines, legend):
    board = boards.parse(f"NAME = 'Mine'\nWIDTH = 320\nHEIGHT = 240\n{lines}".encode(), "mine.py")
    player = switch_on("Solo", "Classic", board=board)
    player.enter("1234")
    assert player.lines()[1].startswith("1 1234 ")
    assert set(legend.split()) <= set(player.lines()[-1].split())


def test_what_is_installed_reads_back_the_same():
    for board in boards.supported().values():
        again = boards.parse(boards.source(board), "chosen.py")
        assert boards.constants(again) == boards.constants(board)
    assert boards.chosen(boards.find("pybadge")) == {}


@pytest.mark.parametrize("name", ["NAME", "WIDTH", "HEIGHT"])
def test_a_missing_constant_is_named(name):
    assert f"{name} is missing" in refusal(re.sub(rf"(?m)^{name} =.*", "", PYBADGE))


@pytest.mark.parametrize("name", boards.constants(boards.find("pybadge")))
@pytest.mark.parametrize("value", ["None", "1.5", "{1: 2}", "([],)", "board.GP1", "{[]}"])
def test_a_wrong_constant_is_named(name, value):
    assert f"mine.py: {name} " in refusal(f"{PYBADGE}{name} = {value}")


@pytest.mark.parametrize("name", boards.constants(boards.find("pybadge")))
def test_no_constant_takes_a_value_without_bounds(name):
    huge = "0x" + "f" * 5000
    values = [huge, f"({huge}, {huge})", f"{huge} + 1j", "-1", repr("A" * 500), repr(("A",) * 500)]
    for value in values:
        fault = refusal(f"{PYBADGE}{name} = {value}")
        assert fault.startswith(f"mine.py: {name} ")
        assert len(fault) < 400


def test_the_lowest_battery_scale_still_saves(tmp_path, switch_on):
    (tmp_path / "mine.py").write_text(PYBADGE + "BATTERY_FULL_SCALE_MV = 4200")
    player = switch_on("Solo", "Classic", board=str(tmp_path / "mine.py"))
    player.enter("9876")
    player.power()
    assert "9876" in player.text()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("WIDTH = 128", "128x128, and the game needs a display of at least 160x120"),
        ("WIDTH = 135; HEIGHT = 240", "DISPLAY_ROTATION"),
        ("KEYS = ('A', 'B', 'START', 'SELECT')", "KEYS lacks UP, DOWN, LEFT, RIGHT"),
        ("KEY_REGISTER = ()", "one of KEY_REGISTER and KEY_PINS"),
        ("KEY_REGISTER = (); KEY_PINS = ('D1',)", "KEY_PINS has 1 pins for the 8"),
        ("SPEAKER_PWM = 'D1'", "only one of SPEAKER_DAC, SPEAKER_PWM"),
        ("CHIP = 'rp2350'", "has no DAC"),
        ("PIXEL_PIN = ''", "PIXEL_PIN must be too"),
        ("PIXEL_PIN = 'A6'", "BATTERY_PIN names the pin A6, which PIXEL_PIN already uses"),
        ("DISPLAY_ROTATION = 90", "DISPLAY_PINS must be too"),
        (r"DISPLAY_INIT = b'\x11\x80'", "whole commands"),
        ("KEYS = (); KEY_REGISTER = ()", "no KEYBOARD or TOUCH_PINS instead"),
        ("KEYS = (); KEYBOARD = 'usb'", "KEY_REGISTER is set, so KEYS must be too"),
        ("KEYBOARD = True", '"built-in", "usb"'),
        ("KEYBOARD_EXTRAS = ';.,/'", "KEYBOARD must be too"),
        ("KEYBOARD = 'usb'; KEYBOARD_EXTRAS = 'wsad'", "the signs that also press"),
        ("TOUCH_RANGE = (0, 65535, 0, 65535)", "TOUCH_PINS must be too"),
        ("TOUCH_RANGE = (0, 320, 0, 240)", "10000 or more from the opposite edge"),
        ("SPEAKER_I2S = ('D1', 'D2', 'D3')", "only one of SPEAKER_DAC"),
        (f"DVI_PINS = {tuple('ABCDEFGH')}", "one of 160x120, 320x240, 360x200"),
        ("BACKLIGHT_DIM = False", "Is it BACKLIGHT_DIMS?"),
        ("BATTERY_FULL_SCALE_MV = 3300", "is 3300. It must be 0, or from 4200 to 16000"),
        ("CIRCUITPYTHON = (8, 2)", "(9, 0) or later"),
        (r"NAME = '\ud800'", "a line of 1 to 80 characters"),
        pytest.param("WIDTH = " + "9" * 5000, "has too long a number", id="5000 digits"),
        ("import board", "is not of the form NAME = value"),
        ("KEYS = (", "is not Python"),
    ],
)
def test_constants_that_cannot_work_are_explained(line, reason):
    assert reason in refusal(PYBADGE + line)


@pytest.mark.parametrize("content", [b"\0", b"(" * 500])
def test_a_file_that_is_not_python_is_refused(content):
    assert "not Python" in refusal(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_is_read(encoding):
    text = f"{PYBADGE}NAME = 'Carte du café'"
    board = boards.constants(boards.parse(text.encode(encoding), "mine.py"))
    assert board == boards.constants(boards.parse(text.encode(), "mine.py"))
    assert board["NAME"] == "Carte du café"


def test_play_reports_an_absent_file(tmp_path, capsys):
    assert main(["play", "--board", str(tmp_path / "mine.py")]) == 2
    assert "mine.py: No such file" in capsys.readouterr().err
