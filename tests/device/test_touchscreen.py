"""A resistive screen: steady taps, and a calibration that cannot lock anybody out."""

import pytest

from bullcow_dev.layout_faults import faults
from bullcow_host import boards, bundle
from support.flows import saved

OFFER = "Taps miss? Hold the screen"
ECHO = """
from bullcow.device.buttons import Buttons
buttons = Buttons()
while True:
    time.sleep(0.02)
    key = buttons.poll(20)
    if key:
        print(key, *buttons.point)
"""


def taps(handheld):
    return [tuple(map(int, line.split()[1:])) for line in handheld.console.splitlines()]


def hold(player):
    player.handheld.touch(2, 2, 3500)
    player.wait(3600)


def test_a_tap_comes_once_and_where_the_finger_is(run_program):
    handheld = run_program(ECHO, "pyportal")
    handheld.advance(500)
    points = [(0, 0), (319, 0), (160, 120), (0, 239), (319, 239), (47, 201)]
    for point in points:
        handheld.tap(*point)
    for (x, y), (across, down) in zip(points, taps(handheld), strict=True):
        assert abs(x - across) <= 2 and abs(y - down) <= 2


def test_quick_looks_do_not_take_a_landing_for_a_tap_elsewhere(run_program):
    """The game looks again at once while it is busy."""
    handheld = run_program(ECHO.replace("poll(20)", "poll(20) or buttons.poll(0)"), "pyportal")
    handheld.advance(500)
    for _ in range(20):
        handheld.touch(300, 20)
        handheld.advance(203)
    assert [abs(x - 300) + abs(y - 20) <= 4 for x, y in taps(handheld)] == [True] * 20


def test_a_bounce_and_a_slide_are_no_second_tap(run_program):
    handheld = run_program(ECHO, "pyportal")
    for x in range(20, 300, 40):
        handheld.touch(x, 100, 100)
        handheld.advance(130)
    assert len(taps(handheld)) == 1


def test_a_finger_that_moves_on_while_the_game_is_busy_taps_again(run_program):
    slow = ECHO.replace("poll(20)", "poll(200)")
    handheld = run_program(slow, "pyportal")
    for x in 20, 200:
        handheld.touch(x, 100, 1000)
        handheld.advance(100)
    assert abs(taps(handheld)[-1][0] - 200) <= 2


@pytest.mark.parametrize(
    ("board", "edges", "crossed"),
    [
        ("pyportal", (9000, 52000, 12000, 61000), False),
        ("pyportal_titano", (60000, 4000, 56000, 7000), True),
    ],
)
def test_a_hold_calibrates_any_panel_and_keeps_the_game(switch_on, board, edges, crossed):
    player = switch_on("Solo", "Classic", board=board)
    handheld = player.handheld
    player.enter("1234")
    handheld.circuit.touch.edges, handheld.circuit.touch.crossed = edges, crossed
    hold(player)
    for number in range(1, 5):
        assert player.lines()[0] == f"Calibrate {number}/4"
        assert not list(faults(handheld.layers(), *handheld.circuit.panel.size, True))
        player.tap("cross")
    assert player.read().notice == "Calibrated"
    player.power()
    for label in *"5678", "try":
        player.tap(label)
    assert [bytes(move[0]) for move in saved(player).game.moves] == [b"\1\2\3\4", b"\5\6\7\10"]


@pytest.mark.parametrize(
    "points",
    [
        [(160, 120)] * 4,
        [(32, 48), (288, 48), (32, 192), (230, 192)],
        [(32, 48), (288, 48), (288, 192), (32, 192)],
        [(150, 110), (170, 110), (150, 130), (170, 130)],
    ],
    ids=["one spot", "one astray", "out of order", "huddled"],
)
def test_taps_that_are_off_the_crosses_change_nothing(switch_on, points):
    player = switch_on("Settings", "Calibrate", board="pyportal")
    for point in points:
        player.tap_at(*point)
    assert player.read().notice == "Off the crosses: no change"
    player.tap("Sound")
    assert "Sound < Off >" in player.lines() and not saved(player).calibration


def test_it_is_offered_at_first_start_and_when_taps_keep_missing(switch_on):
    player = switch_on(board="pyportal")
    assert player.read().notice == OFFER
    for label in "Solo", "Classic":
        player.tap(label)
    player.power()
    notices = [player.read().notice]
    for _ in range(3):
        player.tap_at(2, 2)
        notices.append(player.read().notice)
    assert notices == ["", "", "", OFFER]


def test_a_damaged_calibration_is_passed_over(switch_on):
    touchscreen = switch_on(board="pyportal").handheld.module("bullcow.device.touchscreen")
    for readings in b"", b"\1", bytes(16), b"\xff" * 17:
        assert not touchscreen.Touchscreen().calibrate(readings)


def test_the_library_is_installed_with_its_licence_and_only_where_it_is_needed():
    files = bundle.for_board(boards.find("pyportal"))
    assert b"MIT" in files["bullcow/lib/adafruit_touchscreen_LICENSE.txt"]
    assert not bundle.for_board(boards.find("pybadge")) and not files.keys() & bundle.files().keys()
