"""Pins each board's constants to the sources in docs/boards.md."""

import re
from importlib import metadata

import pytest

from bullcow_host import board_file, boards
from bullcow_host.cli import main

BOARDS = boards.supported()
KEYS = {"A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT"}
ADAFRUIT = {
    "CHIP": "samd51",
    "WIDTH": 160,
    "HEIGHT": 128,
    "KEY_REGISTER": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    "SPEAKER_DAC": "SPEAKER",
    "SPEAKER_PWM": "",
    "SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "PIXEL_PIN": "NEOPIXEL",
    "PIXELS": 5,
    "BATTERY_PIN": "A6",
    "BATTERY_FULL_SCALE_MV": 6600,
}
PICO = {"CHIP": "rp2040", "HEIGHT": 240, "SPEAKER_DAC": "", "SPEAKER_PWM": "AUDIO", "PIXELS": 0}
PYPORTAL = {
    "CHIP": "samd51",
    "TOUCH": True,
    "TOUCH_PINS": ("TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"),
    "TOUCH_RANGE": (5200, 59000, 5800, 57000),
    "SPEAKER_DAC": "SPEAKER",
    "SPEAKER_ENABLE": "SPEAKER_ENABLE",
}
KEYBOARD = {"KEY_CAPS": ("ENTER", "ESC", "TAB", "P")}
FACTS = {
    "pyportal": PYPORTAL | {"USB_ID": (0x239A, 0x8036), "WIDTH": 320, "HEIGHT": 240},
    "pyportal_titano": PYPORTAL | {"USB_ID": (0x239A, 0x8054), "WIDTH": 480, "HEIGHT": 320},
    "m5stack_cardputer": KEYBOARD
    | {
        "USB_ID": (0x303A, 0x81DA),
        "WIDTH": 240,
        "HEIGHT": 135,
        "CIRCUITPYTHON": (9, 1),
        "KEYBOARD_EXTRAS": ";.,/`",
        "SPEAKER_I2S": ("I2S_BIT_CLOCK", "I2S_WORD_SELECT", "I2S_DATA"),
    },
    "adafruit_fruit_jam": KEYBOARD
    | {
        "USB_ID": (0x239A, 0x816C),
        "KEYBOARD": "usb",
        "DVI_PINS": ("CKP", "CKN", "D0P", "D0N", "D1P", "D1N", "D2P", "D2N"),
        "BACKLIGHT_DIMS": False,
        "PIXELS": 5,
    },
    "hack_club_sprig": {
        "USB_ID": (0x1209, 0x9000),
        "WIDTH": 160,
        "HEIGHT": 128,
        "KEYS": ("UP", "LEFT", "DOWN", "RIGHT", "START", "SELECT", "B", "A"),
        "KEY_PINS": tuple(f"BUTTON_{letter}" for letter in "WASDIJKL"),
        "KEY_CAPS": ("L", "K", "J", "I"),
        "SPEAKER_I2S": ("AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DIN"),
    },
    "pybadge": ADAFRUIT
    | {
        "USB_ID": (0x239A, 0x8034),
        "KEYS": ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"),
        "STICK": (),
    },
    "pygamer": ADAFRUIT
    | {
        "USB_ID": (0x239A, 0x803E),
        "KEYS": ("B", "A", "START", "SELECT"),
        "STICK": ("JOYSTICK_X", "JOYSTICK_Y"),
    },
    "pimoroni_picosystem": PICO | {"USB_ID": (0x16D0, 0x08C8), "WIDTH": 240},
    "pajenicko_picopad": PICO | {"USB_ID": (0x2E8A, 0x1063), "WIDTH": 320, "BATTERY_PIN": ""},
    "seeeduino_wio_terminal": {
        "USB_ID": (0x2886, 0x802D),
        "CHIP": "samd51",
        "WIDTH": 320,
        "HEIGHT": 240,
        "SPEAKER_PWM": "BUZZER",
        "BACKLIGHT_DIMS": False,
    },
    "pico_lcd_1_3": {
        "WIDTH": 240,
        "HEIGHT": 240,
        "DISPLAY_PINS": ("GP10", "GP11", "GP8", "GP9", "GP12", "GP13"),
        "KEYS": ("A", "B", "SELECT", "START", "UP", "DOWN", "LEFT", "RIGHT"),
        "KEY_PINS": ("GP15", "GP17", "GP19", "GP21", "GP2", "GP18", "GP16", "GP20"),
    },
}


@pytest.mark.parametrize("board_id", BOARDS)
def test_wiring(board_id):
    assert FACTS[board_id].items() <= boards.constants(BOARDS[board_id]).items()


@pytest.mark.parametrize("board_id", BOARDS)
def test_every_key_has_one_source(board_id):
    board = BOARDS[board_id]
    stick = ["UP", "DOWN", "LEFT", "RIGHT"] if board.STICK else []
    assert sorted([*board.KEYS, *stick]) == ([] if board.KEYBOARD else sorted(KEYS))
    assert len(board.KEY_PINS) == (0 if board.KEY_REGISTER else len(board.KEYS))


@pytest.mark.parametrize("board_id", ["pimoroni_picosystem", "pajenicko_picopad"])
def test_switches_match_their_keys_and_caps(board_id):
    board = BOARDS[board_id]
    caps = dict(zip(("SELECT", "START"), board.KEY_CAPS[2:], strict=True))
    assert tuple(f"SW_{caps.get(key, key)}" for key in board.KEYS) == board.KEY_PINS


@pytest.mark.parametrize(
    ("board_id", "build"), [(name, build) for name in BOARDS for build in BOARDS[name].BOARD_IDS]
)
def test_circuitpython_has_these_pins_and_modules(board_id, build):
    stubs = metadata.distribution("circuitpython-stubs")
    stub = stubs.locate_file(f"board_definitions/{build}/__init__.pyi").read_text("utf-8")
    board = BOARDS[board_id]
    pins = {pin for pin, _ in board_file.pins(boards.constants(board))}
    assert pins <= set(re.findall(r"^(\w+): microcontroller.Pin", stub, re.MULTILINE))
    assert ("\nDISPLAY: " in stub) != bool(board.DISPLAY_PINS or board.DVI_PINS)
    needed = {"keypad", "displayio", "bitmaptools", "binascii", "nvm", "storage"}
    needed |= {"busio", "busdisplay", "fourwire", "audioio" if board.SPEAKER_DAC else "pwmio"}
    needed |= {"audiobusio", "synthio"} if board.SPEAKER_I2S else set()
    needed |= {"picodvi", "framebufferio", "usb_host"} if board.DVI_PINS else set()
    assert needed <= set(re.search(r"Included modules: (.*)", stub)[1].split(", "))


def test_the_command_lists_them_id_first(capsys):
    assert main(["boards"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == sorted(FACTS)


def test_a_bare_pico_is_told_which_board_to_choose():
    assert boards.add_ons("raspberry_pi_pico2") == ["pico_lcd_1_3"]
    assert boards.add_ons("pybadge") == boards.add_ons("feather_m4_express") == []
