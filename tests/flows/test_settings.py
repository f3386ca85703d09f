"""Settings and the self-test speak of the board that they run on."""

import pytest

ROWS = ("Sound", "Volume", "Screen", "LEDs", "Codes left")
NO_LEDS = {"LEDs": "This board has no LEDs"}
NO_SPEAKER = dict.fromkeys(("Sound", "Volume"), "This board has no speaker")


@pytest.mark.parametrize(
    ("board", "lacks"),
    [
        ("pybadge", {}),
        ("pimoroni_picosystem", NO_LEDS),
        ("seeeduino_wio_terminal", NO_LEDS | {"Screen": "This board has no dimmer"}),
        ("pico_lcd_1_3", NO_LEDS | NO_SPEAKER),
    ],
)
def test_a_setting_that_does_nothing_here_says_so(switch_on, board, lacks):
    player, helps = switch_on("Settings", board=board), {}
    for _ in ROWS:
        helps[player.read().selected] = player.lines()[-2]
        player.press("DOWN")
    assert tuple(helps) == ROWS
    assert {row: line for row, line in helps.items() if line.startswith("This ")} == lacks


@pytest.mark.parametrize(
    ("board", "select", "start"),
    [("pybadge", "SELECT", "START"), ("pimoroni_picosystem", "X", "Y")],
)
def test_the_self_test_names_keys_as_the_board_does(switch_on, board, select, start):
    player = switch_on("Settings", "Self-test", board=board)
    player.press("SELECT")
    assert {f"{select} ok", start} <= set(player.lines())
