"""Displays: built in, described by a board file, too small, and their backlights."""

import pytest

from bullcow_host import boards, bundle
from bullcow_host.bundle import choices
from bullcow_host.simulator.run.controls import FirmwareError
from bullcow_host.simulator.run.handheld import Handheld, Interrupt

PICO = "pico_lcd_1_3"
FOREVER = "\nwhile True: time.sleep(0.02)"
BY_HAND = """
import board, busdisplay, busio, displayio, fourwire
from bullcow_boards.chosen import DISPLAY_INIT
spi = busio.SPI(board.GP10, board.GP11)
bus = fourwire.FourWire(spi, command=board.GP8, chip_select=board.GP9, reset=board.GP12)
busdisplay.BusDisplay(bus, DISPLAY_INIT, width=240, height=240, backlight_pin=board.GP13)
"""


def test_a_described_display_starts_and_starts_again_after_a_reload(run_program):
    handheld = run_program("import bullcow.device.wiring" + FOREVER, PICO)
    assert handheld.circuit.board_id == "raspberry_pi_pico" and handheld.brightness == 1
    handheld.reload()
    assert handheld.running and handheld.brightness == 1


def test_a_display_keeps_its_pins_through_a_reload(run_program):
    handheld = run_program(BY_HAND + FOREVER, PICO)
    assert handheld.brightness == 1
    with pytest.raises(FirmwareError, match="GP10 in use"):
        handheld.reload()


def test_a_program_keeps_its_own_spi_bus_through_a_release(run_program):
    with pytest.raises(FirmwareError, match="GP10 in use"):
        run_program(BY_HAND + "displayio.release_displays()" + BY_HAND, PICO)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("GP10, board.GP11", "GP11, board.GP10"),
        ("bus, DISPLAY_INIT", "bus, DISPLAY_INIT[:-2]"),
        ("height=240", "height=240, rowstart=80"),
        (", backlight_pin=board.GP13", ""),
    ],
)
def test_a_display_that_is_set_up_wrongly_stays_dark(run_program, right, wrong):
    assert run_program(BY_HAND.replace(right, wrong) + FOREVER, PICO).brightness == 0


def test_a_backlight_with_no_timer_is_off_below_full(run_program):
    source = "import board; board.DISPLAY.brightness = 0.8" + FOREVER
    assert run_program(source, "seeeduino_wio_terminal").brightness == 0


@pytest.mark.parametrize("board", ["pybadge", PICO, "seeeduino_wio_terminal"])
def test_the_screen_is_lit_until_it_sleeps(switch_on, board):
    player = switch_on(board=board)
    assert player.handheld.brightness > 0.5
    player.wait(91000)
    assert player.handheld.brightness > 0
    player.wait(210000)
    assert player.handheld.brightness == 0


def test_a_television_is_started_afresh_and_no_key_is_spent_on_waking_it(switch_on):
    player = switch_on(board="adafruit_fruit_jam")
    handheld = player.handheld
    handheld.reload()
    assert handheld.module("supervisor").runtime.display.width == 320
    handheld.circuit.supply.now += 301000
    player.wait(100)
    assert handheld.brightness == 1
    player.press("A")
    assert player.read().title != "bullcow"


TELEVISION = """
import board, displayio, framebufferio, picodvi
displayio.release_displays()
wires = [color + sign for color in ("clk", "red", "green", "blue") for sign in ("_dp", "_dn")]
pins = [getattr(board, pair + sign) for pair in ("CK", "D0", "D1", "D2") for sign in "PN"]
buffer = picodvi.Framebuffer(320, 240, color_depth=16, **dict(zip(wires, pins)))
framebufferio.FramebufferDisplay(buffer)
"""


def test_a_television_that_is_set_up_wrongly_shows_nothing(run_program):
    def lit(right="", wrong=""):
        source = TELEVISION.replace(right, wrong) + FOREVER
        return run_program(source, "adafruit_fruit_jam").brightness

    assert lit() and not lit('"PN"', '"NP"') and not lit("depth=16", "depth=8")
    with pytest.raises(FirmwareError, match="Too many display"):
        lit("displayio.release_displays()")
    with pytest.raises(FirmwareError, match="Invalid width and height"):
        lit("320, 240", "640, 480")


def test_a_board_with_no_display_of_its_own_takes_the_one_from_boot_py():
    def start(display):
        source = f"import board, supervisor\nsupervisor.runtime.display = {display}\n"
        source += "del board.DISPLAY\n" + bundle.files()["code.py"].decode()
        return Handheld(files={"code.py": source})

    with start("board.DISPLAY") as handheld:
        assert handheld.console.endswith("ready\n")
    with pytest.raises(FirmwareError, match="no display: give the board file DISPLAY_PINS"):
        start(None)


def test_the_game_s_text_library_outranks_a_frozen_one(switch_on):
    """A PyPortal has one. A module in the drive's root comes before even that."""
    files = {"adafruit_display_text/__init__.py": "1 / 0"}
    assert "You guess" in switch_on("How to play", board="pyportal", files=files).text()


def test_a_display_with_no_backlight_pin_plays(switch_on):
    board = boards.sized(320, 240, like=PICO)
    board.DISPLAY_PINS = (*board.DISPLAY_PINS[:3], "", "", "")
    player = switch_on(board=board)
    assert "Solo" in player.text() and player.handheld.brightness == 1


def test_stopping_the_game_in_the_dark_lights_the_console(switch_on, monkeypatch):
    player = switch_on(usb=True)
    player.wait(301000)
    assert player.handheld.brightness == 0

    def interrupt(*_):
        raise Interrupt

    monkeypatch.setattr(player.handheld.module("time"), "sleep", interrupt)
    player.handheld.step()
    assert not player.handheld.running and player.handheld.brightness == 1


@pytest.mark.parametrize("size", [(128, 128), (160, 80), (135, 240)])
def test_a_small_display_is_refused_on_its_console(size):
    with Handheld(boards.sized(*size)) as handheld:
        assert "{}x{}".format(*size) in handheld.console and "160x120" in handheld.console
        assert handheld.running and not handheld.refreshes


def test_a_display_that_the_game_starts_shows_that_the_install_is_incomplete():
    board = boards.find(PICO)
    launcher = choices.applied(bundle.files(), False, board)["code.py"]
    assert bundle.is_launcher(launcher)
    lost = dict.fromkeys(("bullcow/manifest.txt", "bullcow/device/wiring.py"))
    with Handheld(board, files={"code.py": launcher, **lost}) as handheld:
        assert "not fully" in handheld.console and handheld.brightness == 1
